"""The buttons that change a game's variants. Each is harmless when it is repeated."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from builder.admin_kit.permissions import user_of
from builder.games import publishing
from builder.games.drafts import Draft, Overtaken
from builder.games.models import Game
from builder.games.overlays import edition_of, with_variant
from builder.games.overlays.misfits import misfits
from builder.tabs.numbers import number_in
from builder.tabs.page import done, go, show
from builder.variants.editing import variants
from builder.variants.editing.differences import differences
from builder.variants.editing.ending import make_the_game
from builder.variants.editing.taking_back import taken_back

GONE = "That variant has been removed."


def add(request: HttpRequest, game: Game) -> HttpResponse:
    """The button names the variant that it adds, so a repeat opens that one and adds no other."""
    draft, asked = Draft.of(game), request.POST.get("variant", "")
    if variants.find(draft, asked):
        return _open(game, asked)
    if not (key := variants.next_key(draft)):
        message = f"A game can have {len(draft.variants)} variants at most. Remove one first."
        messages.error(request, message)
        return go(game, "variants")
    message = f"Variant {key.upper()} is a copy of the game. Change what you want to test."
    is_saved = _save(request, variants.added(draft, key), message)
    return _open(game, key) if is_saved else go(game, "variants")


def remove(request: HttpRequest, game: Game) -> HttpResponse:
    draft = Draft.of(game)
    if not (variant := variants.find(draft, (request.POST or request.GET).get("variant", ""))):
        messages.info(request, GONE)
        return go(game, "variants")
    if request.method == "POST":
        if number_in(request, "revision") == game.revision:
            message = f"“{variant}” is removed from the draft."
            _save(request, variants.removed(draft, variant.key), message)
            return go(game, "variants")
        messages.error(request, f"Not removed. {publishing.saved_since(game)} Check this again.")
    lost = [c for each in differences(draft, edition_of(draft, variant.key)) for c in each.changes]
    return show(request, "tabs/variants/remove.html", game, variant=variant, lost=lost)


def take_back(request: HttpRequest, game: Game) -> HttpResponse:
    draft, path = Draft.of(game), request.POST.get("path")
    if not (variant := variants.find(draft, request.POST.get("variant", ""))):
        messages.info(request, GONE)
        return go(game, "variants")
    whole = edition_of(draft, variant.key)
    # Items go by position, so a repeat would take back the next one.
    if number_in(request, "revision") != game.revision:
        messages.error(request, f"Nothing more was taken back. {publishing.saved_since(game)}")
    elif found := next((each for each in differences(draft, whole) if each.path == path), None):
        label, after = found.changes[0].label, taken_back(draft, whole, found.path)
        if faults := {text for _, text in misfits(after)} - {text for _, text in misfits(whole)}:
            reason = f"Without it, this would be wrong: {min(faults)}"
            messages.error(request, f"“{label}” stays, as another change needs it. {reason}")
        else:
            message = f"{variant}: “{label}” follows the game again."
            _save(request, with_variant(draft, variant.key, after), message)
    return _open(game, variant.key) if "editing" in request.POST else go(game, "variants")


def end_test(request: HttpRequest, game: Game) -> HttpResponse:
    key, live = request.POST.get("variant", ""), number_in(request, "live")
    try:
        ending = make_the_game(game, key, user_of(request), live)
    except (publishing.Outdated, publishing.NotPublishable) as refusal:
        messages.error(request, f"Nothing was changed. {refusal}")
        return go(game, "variants")
    if not ending:
        messages.info(request, "The test has ended already, so nothing more was changed.")
        return go(game, "results")
    message = f"“{ending.name}” is now the game, and the test has ended. {ending.release} is live."
    if ending.draft_differs:
        message += " The draft’s other changes are kept, and are still unpublished."
    return done(request, game, message, "results")


def _save(request: HttpRequest, draft: Draft, message: str) -> bool:
    try:
        done(request, draft.save(user_of(request)), message)
    except Overtaken as news:
        messages.error(request, str(news))
        return False
    return True


def _open(game: Game, key: str) -> HttpResponse:
    return redirect(reverse("admin:games_game_change", args=[game.pk], query={"variant": key}))
