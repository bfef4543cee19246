"""A game's releases, and the buttons that change which is live."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from builder.admin_kit.permissions import user_of
from builder.games import publishing
from builder.games.changes import changes, changes_to
from builder.games.checks import check
from builder.games.drafts import Draft
from builder.games.models import Game
from builder.games.publishing import Seen
from builder.tabs.numbers import number_in
from builder.tabs.page import done, go, show
from builder.variants.editing.outlook import outlook
from player.models import Release


def releases(request: HttpRequest, game: Game) -> HttpResponse:
    page = Paginator(game.releases.select_related("published_by"), 20).get_page(
        request.GET.get("p")
    )
    earlier = game.releases.filter(number__in=[release.number - 1 for release in page])
    before = {release.number + 1: release.document for release in earlier}
    draft = Draft.of(game)
    rows = [
        (
            release,
            changes(before[release.number], release.document, draft) if release.number > 1 else [],
        )
        for release in page
    ]
    return show(request, "tabs/releases.html", game, page=page, rows=rows, **_waiting(game))


def publish(request: HttpRequest, game: Game) -> HttpResponse:
    """Publishes the draft that this request has saved, or first shows what it would change."""
    return _publish_or_ask(request, game, game.revision)


def publish_as_seen(request: HttpRequest, game: Game) -> HttpResponse:
    """Answers a Publish button. A request that names no revision publishes whatever is saved."""
    revision = number_in(request, "revision")
    if revision is None or "reviewed" in request.POST:
        return _publish(request, game, Seen(revision, number_in(request, "live")))
    return _publish_or_ask(request, game, revision)


def review(request: HttpRequest, game: Game) -> HttpResponse:
    findings = check(Draft.of(game))
    is_blocked = any(finding.level == "error" for finding in findings)
    context = {"findings": findings, "is_blocked": is_blocked} | _waiting(game)
    return show(request, "tabs/review.html", game, **context)


def roll_back(request: HttpRequest, game: Game) -> HttpResponse:
    release = release_named(request, game)
    try:
        seen = Seen(live=number_in(request, "live"))
        published = publishing.roll_back(game, release, seen, user_of(request))
    except publishing.Outdated as news:
        messages.error(request, f"Not rolled back. {news} Look at the releases again.")
        return go(game, "releases")
    if published.was_live:
        messages.info(request, f"{release} is live already, so nothing changed.")
        return go(game, "releases")
    return done(request, game, f"{release} is live again. The draft is as it was.", "releases")


def unpublish(request: HttpRequest, game: Game) -> HttpResponse:
    if not game.live_release:
        messages.info(request, "The game is unpublished, so visitors do not see it.")
        return go(game, "share")
    if request.method != "POST":
        return show(request, "tabs/unpublish.html", game)
    publishing.unpublish(game, user_of(request))
    return done(request, game, "Unpublished. Visitors no longer see the game.", "share")


def release_named(request: HttpRequest, game: Game) -> Release:
    if not (number := number_in(request, "release")):
        raise Http404
    return get_object_or_404(game.releases, number=number)


def _waiting(game: Game) -> dict[str, object]:
    """Gives what a page needs to show how the draft differs from what visitors last got."""
    base = publishing.last_live(game)
    waiting = changes_to(base, game) if base else []
    return {
        "base": base,
        "live": publishing.live_number(game),
        "waiting": waiting,
        "outlook": outlook(Draft.of(game)) if waiting else None,
        "withdrawn": [change for change in waiting if change.withdrawn_with],
    }


def _publish_or_ask(request: HttpRequest, game: Game, revision: int) -> HttpResponse:
    """Publishes at once if that replaces nothing that visitors have had."""
    base = publishing.last_live(game)
    if revision == game.revision and base and changes_to(base, game):
        errors = [finding for finding in check(Draft.of(game)) if finding.level == "error"]
        if errors:
            return _refuse(request, game, publishing.NotPublishable(errors))
        return go(game, "review")
    return _publish(request, game, Seen(revision, publishing.live_number(game)))


def _publish(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    try:
        release, was_live = publishing.publish_as_seen(game, user_of(request), seen)
    except publishing.NotPublishable as refusal:
        return _refuse(request, game, refusal)
    except publishing.Outdated as news:
        messages.error(request, f"Not published. {news} Check the draft before you publish it.")
        return go(game, "review")
    if was_live:
        messages.success(request, f"{release} is live. There was nothing new to publish.")
        return go(game, "share")
    return done(request, game, f"{release} is live.", "share")


def _refuse(request: HttpRequest, game: Game, refusal: publishing.NotPublishable) -> HttpResponse:
    messages.error(request, f"The draft is saved, but not published. {refusal}")
    return go(game)
