"""The page of one language. It answers the editor's script just as the editor's own page does."""

import json
from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict

from builder.accounts.refusals import require
from builder.admin_kit.permissions import may, user_of
from builder.games.checks.languages import check_language
from builder.games.drafts import Draft
from builder.games.models import Game
from builder.games.overlays import edition_of
from builder.tabs.editor.preview import framed
from builder.tabs.editor.views import answer_saved
from builder.tabs.languages.addresses import place_of
from builder.tabs.languages.form import TranslationForm
from builder.tabs.page import go, show
from builder.translations import prize_texts
from builder.translations.languages import locked_draft
from builder.translations.texts import parted
from player.languages import name_of

REMOVED = "Someone has removed this language. Add it again from a new tab, then save here."


def translate(request: HttpRequest, game: Game, language: str) -> HttpResponse:
    is_posted, restored = request.method == "POST", request.POST.get("restore", "")
    if is_posted:
        require(request, "games.change_game", game)
    if is_posted and not restored:
        return _save(request, game, language)
    draft = Draft.of(game)
    if language not in draft.translations:
        return go(game, "languages")
    if restored:
        messages.success(request, "Your changes are back. Save to keep them.")
    titles = {key: {"title": scene.title} for key, scene in draft.scenes.items() if scene.is_own}
    return show(
        request,
        "tabs/languages/translation.html",
        game,
        form=_form(request, draft, language, request.POST if restored else None),
        language=language,
        name=name_of(language),
        own=name_of(game.language),
        restored=restored,
        scene_titles=json.dumps(titles),
    )


def preview(request: HttpRequest, game: Game, language: str) -> JsonResponse:
    stored = Draft.of(game)
    if language not in stored.translations:
        return JsonResponse({"error": REMOVED}, status=409)
    form = _form(request, stored, language, request.POST)
    findings = [{"level": "error", "input": name, "message": m} for name, m in form.mistakes()]
    draft = form.draft()
    findings += [
        {"level": finding.level, "input": place_of(finding)[1], "message": finding.message}
        for finding in check_language(draft, language, form.edited_entries())
    ]
    edition = edition_of(draft, request.GET.get("variant", "a"), request.GET.get("lang"))
    prizes = prize_texts.translated_prizes(game, language, form.edits)
    shown = framed(request, replace(edition, prizes=prizes))
    return JsonResponse(shown | {"findings": findings, "elsewhere": [], "pictures": {}})


def _form(
    request: HttpRequest, draft: Draft, language: str, data: QueryDict | None
) -> TranslationForm:
    with_prizes = may(request, prize_texts.PERMISSION, draft.game)
    return TranslationForm(draft, language, data, with_prizes=with_prizes)


def _save(request: HttpRequest, game: Game, language: str) -> JsonResponse:
    with locked_draft(game) as stored:
        if language not in stored.translations:
            return JsonResponse({"refusal": REMOVED})
        form = _form(request, stored, language, request.POST)
        if not form.is_valid():
            return JsonResponse({"mistakes": form.mistakes()})
        if clashes := form.clashes():
            first = clashes[0].translatable.label
            more = f" and {len(clashes) - 1} more" if len(clashes) > 1 else ""
            message = (
                f"Not saved: another save has also changed “{first}”{more} in "
                f"{name_of(language)}. Your version is still here."
            )
            return JsonResponse({"overtaken": message, "revision": stored.game.revision})
        of_prizes = parted(form.edits)[1]
        prize_texts.save_prize_texts(game, language, of_prizes, user_of(request))
        game = form.draft().save(user_of(request))
    at_once = " The prizes’ texts apply at once." if of_prizes else ""
    tidied = form.after_saving(Draft.of(game))
    return answer_saved(request, game, f"{name_of(language)} saved.{at_once}", tidied)
