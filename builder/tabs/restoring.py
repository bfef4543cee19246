"""Puts a release back into the draft, after showing what the draft would lose."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from builder.admin_kit.permissions import user_of
from builder.games import restoring
from builder.games.changes import changes
from builder.games.drafts import Draft, Overtaken
from builder.games.freezing import freeze
from builder.games.models import Game
from builder.games.publishing import saved_since
from builder.tabs.numbers import number_in
from builder.tabs.page import done, go, show
from builder.tabs.releases import release_named

RESTORED = "The draft is restored from release {}. Nothing was published."


def restore(request: HttpRequest, game: Game) -> HttpResponse:
    release = release_named(request, game)
    draft = Draft.of(game)
    differences = changes(freeze(draft), release.document, draft)
    if not differences:
        messages.info(request, f"The draft matches release {release.number}.")
        return go(game)
    if request.method == "POST":
        if number_in(request, "revision") == game.revision:
            with suppress(Overtaken):
                restoring.restore(game, release, user_of(request))
                return done(request, game, RESTORED.format(release.number))
        game = Game.objects.whole().get(pk=game.pk)
        messages.error(request, f"Not restored. {saved_since(game)} Check this list again.")
        return redirect(f"{request.path}?release={release.number}")
    uploads = restoring.Uploads()
    restoring.draft_from(game, release.document, uploads)
    context = {"release": release, "differences": differences, "is_reduced": uploads.are_reduced}
    return show(request, "tabs/restore.html", game, **context)
