"""What the editor asks for as a marketer types. Nothing here saves, and a preview sends nothing."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, JsonResponse
from django.urls import reverse
from django.utils.html import format_html

from builder.admin_kit.permissions import user_of
from builder.games.checks import Finding, check, languages
from builder.games.checks.prizes import untranslated
from builder.games.difficulty import simulate
from builder.games.drafts import Draft
from builder.games.freezing import freeze
from builder.games.models import Game, Item
from builder.games.overlays import edition_of
from builder.games.prize_tiers import prizes_of
from builder.games.translating import entries_by_language
from builder.tabs.editor.editor import Editor
from builder.tabs.editor.promotion_samples import SAMPLE_CODE, promotion_preview
from builder.tabs.languages.addresses import page_of, place_of
from player.document import Document
from player.languages import is_right_to_left
from player.page import Page, render, render_closed, with_host
from player.page.parts import has_sound_files

TARGET_WIN_RATE = 0.8
THUMBNAIL = 192  # pixels
PREVIEW_PARTS = ("preview", "designing")


def preview(request: HttpRequest, game: Game) -> JsonResponse:
    editor = Editor(game, user_of(request), request.POST)
    is_valid = editor.is_valid()
    mistakes = [
        {"level": "error", "input": name, "message": message} for name, message in editor.mistakes()
    ]
    # Half a trigger says nothing about the game, but one bad setting need not hide other findings.
    can_check = editor.triggers.is_valid() and not editor.game.errors.keys() & {"tiles", "levels"}
    draft = editor.draft() if can_check else None
    findings, elsewhere = [], []
    if draft:
        # Checking every edition whole is left to publishing: this runs at each key.
        findings = [_located(editor, each) for each in check(edition_of(draft))]
    if draft and not editor.variant:
        elsewhere = [_linked(game, each) for each in languages.check(draft)]
        elsewhere += _untranslated_prizes(game, draft)
    elif is_valid and editor.variant and editor.stored.translations:
        elsewhere = [_linked(game, each) for each in _untranslated(editor, editor.variant.key)]
    named = {mistake["input"] for mistake in mistakes}
    shown: dict[str, Any] = {"html": None, "mirrored": False, "pictures": {}}
    if draft and is_valid:
        edition = edition_of(draft, language=request.GET.get("lang"))
        shown = framed(request, edition) | {"pictures": _pictures_of(draft)}
    others = [finding for finding in findings if finding["input"] not in named]
    return JsonResponse(shown | {"findings": mistakes + others, "elsewhere": elsewhere})


def framed(request: HttpRequest, edition: Draft) -> dict[str, Any]:
    """Renders the scene that was asked for, for a frame that has no headers to hold its policy."""
    page = preview_page(edition, request.GET.get("scene", "game"))
    policy = format_html(
        '<meta http-equiv="Content-Security-Policy" content="{}">',
        with_host(page.policy, request.get_host()),
    )
    return {
        "html": page.html.replace("<head>", f"<head>{policy}", 1),
        "mirrored": edition.game.right_to_left or is_right_to_left(edition.game.language),
    }


def difficulty(request: HttpRequest, game: Game) -> JsonResponse:
    editor = Editor(game, user_of(request), request.POST)
    if not editor.is_valid():
        return JsonResponse({"error": "Correct the marked fields first."}, status=400)
    result = simulate(playable(edition_of(editor.draft())))
    return JsonResponse(
        {
            "win_rate": result.win_rate,
            "curves": result.curves,
            "rounds": result.rounds,
            "moves": editor.game.instance.starting_moves,
            "suggested": result.moves_for(TARGET_WIN_RATE),
        }
    )


def preview_page(
    draft: Draft, scene: str | None = None, extras: Iterable[str] = (), **config: object
) -> Page:
    """Renders the draft as visitors would get it. The editor names a `scene` to open on."""
    document = playable(draft)
    if scene == "coming_soon" or scene == "ended":
        return render_closed(document, scene, parts=PREVIEW_PARTS)
    parts = ["frame", *PREVIEW_PARTS] if scene else ["frame"]
    if has_sound_files(document):
        parts.append("sound_files")
    if scene and document["patterns"]:
        parts += ["controls", "deal_list"]
    if document["reward_code"] == "unique":
        document["shared_code"] = SAMPLE_CODE
    # The form stands in front of a scene, so it is left out when that scene itself is asked for.
    behind_form = _wins(document) if document["lead_form"] == "before_reward" else ["game"]
    if document["lead_form"] != "none" and scene not in behind_form:
        parts.append("leads")
    opening = behind_form[0] if scene == "lead" else scene
    promoting, samples = promotion_preview(draft, document, scene)
    config |= samples | {"game": draft.game.slug, "scene": opening}
    return render(document, parts=[*parts, *promoting, *extras], config=config)


def playable(draft: Draft) -> Document:
    """Freezes the draft, with numbered cards for the items that it still lacks."""
    if draft.game.fill_with_symbols:
        return freeze(draft)
    lacking = range(len(draft.items) + 1, draft.game.items_needed + 1)
    return freeze(replace(draft, items=[*draft.items, *(Item(text=str(n)) for n in lacking)]))


def _wins(document: Document) -> list[str]:
    """Lists the scenes that show a win, starting with those that a trigger opens."""
    own = [key for key, outcome in document["outcomes"].items() if outcome == "won"]
    opened = {trigger["scene"] for trigger in document["triggers"]}
    return sorted(["end_card", *own], key=lambda key: key not in opened)


def _pictures_of(draft: Draft) -> dict[str, str]:
    """Gives the studio a thumbnail of each picture in the design."""
    layers = [layer for layers in draft.layers.values() for layer in layers]
    used = [each.image for each in layers] + [each.image for each in draft.scenes.values()]
    return {picture.pk: picture.url(THUMBNAIL) for picture in used if picture}


def _untranslated(editor: Editor, key: str) -> list[Finding]:
    """Checks the translations of what this variant changes, and of nothing else."""
    whole = editor.with_variant(key)
    return [
        finding
        for language, entries in entries_by_language(whole, whole.translations).items()
        for finding in languages.check_language(
            whole, language, [entry for entry in entries if entry.variant == key]
        )
    ]


def _untranslated_prizes(game: Game, draft: Draft) -> list[dict[str, str]]:
    href = reverse("admin:games_game_prizes", args=[game.pk])
    found = untranslated(prizes_of(game), draft.translations) if draft.translations else ()
    return [{"level": each.level, "message": each.message, "href": href} for each in found]


def _located(editor: Editor, finding: Finding) -> dict[str, Any]:
    fix = finding.fix and {
        "label": finding.fix.label,
        "values": {editor.input_name(path): value for path, value in finding.fix.values.items()},
    }
    input_name = editor.input_name(finding.field)
    return {"level": finding.level, "input": input_name, "message": finding.message, "fix": fix}


def _linked(game: Game, finding: Finding) -> dict[str, str]:
    language, input_name = place_of(finding)
    href = f"{page_of(game, language)}#{input_name}"
    return {"level": finding.level, "message": finding.message, "href": href}
