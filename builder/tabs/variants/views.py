from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from builder.admin_kit.permissions import user_of
from builder.games.checks import check
from builder.games.drafts import Draft, Overtaken
from builder.games.models import Game
from builder.games.overlays import edition_of
from builder.games.publishing import saved_since
from builder.tabs.editor.editor import Editor
from builder.tabs.editor.preview import preview_page
from builder.tabs.numbers import number_in
from builder.tabs.page import done, show
from builder.tabs.variants.forms import SplitForms
from builder.variants.editing.differences import differences
from builder.variants.editing.outlook import outlook
from builder.variants.editing.variants import find, next_key, own_weight
from player.releases.editions import variants_of


def variants(request: HttpRequest, game: Game, split: SplitForms | None = None) -> HttpResponse:
    draft = Draft.of(game)
    split = split or SplitForms(draft)
    live = game.live_release
    tested = [each["id"] for each in variants_of(live.document)] if live else []
    rows = [
        {
            "variant": variant,
            "form": form,
            "differences": differences(draft, edition_of(draft, variant.key)),
        }
        for form in split.variants
        if (variant := find(draft, form.instance.key))
    ]
    context = {
        "split": split,
        "rows": rows,
        "own_weight": own_weight(draft),
        "tested": tested,
        "outlook": outlook(draft),
        "next_variant": next_key(draft),
        "errors": [each for each in check(draft) if each.level == "error"] if rows else [],
    }
    return show(request, "tabs/variants/page.html", game, **context)


def save_test(request: HttpRequest, game: Game) -> HttpResponse:
    split = SplitForms(Draft.of(game), request.POST)
    if not split.is_valid():
        messages.error(request, "Not saved yet. Correct the marked fields; the rest is kept here.")
        return variants(request, game, split)
    if not split.has_changed():
        return done(request, game, "Draft saved.", "variants")
    split.draft.game.revision = number_in(request, "revision") or 0
    try:
        split.draft.save(user_of(request))
    except Overtaken:
        game = Game.objects.whole().get(pk=game.pk)
        messages.error(request, f"Not saved. {saved_since(game)} Save again to use your values.")
        return variants(request, game, split)
    return done(request, game, "Draft saved.", "variants")


def see(request: HttpRequest, game: Game) -> HttpResponse:
    """Plays the saved draft of one variant. An unknown one falls back to the game."""
    page = preview_page(edition_of(Draft.of(game), request.GET.get("variant", "")))
    return HttpResponse(page.html, headers={"Content-Security-Policy": page.policy})


def live_differences(request: HttpRequest, game: Game) -> JsonResponse:
    """Compares the editor's form with the saved game, as the marketer types. It saves nothing."""
    editor = Editor(game, user_of(request), request.POST)
    if not editor.is_valid():
        return JsonResponse({"error": "Correct the marked fields to update this list."}, status=400)
    found = differences(Draft.of(game), editor.draft())
    inputs = {each.path: editor.input_name(each.field) for each in found if each.field}
    html = render_to_string("tabs/variants/differences.html", {"differences": found}, request)
    return JsonResponse({"html": html, "count": len(found), "inputs": inputs})
