"""The game's page in the admin."""

from typing import TYPE_CHECKING, Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from builder.games import publishing
from builder.games.checks import check
from builder.games.drafts import Draft
from builder.games.editor.editor import Editor
from builder.games.embedding import embed
from builder.games.models import Game

if TYPE_CHECKING:
    from builder.games.admin import GameAdmin


def edit(admin: "GameAdmin", request: HttpRequest, game: Game | None) -> HttpResponse:
    draft = Draft.of(game) if game else Draft.from_preset("classic")
    context: dict[str, Any] = {
        "embed": embed(request, game) if game and game.live_release_id else None,
        "may_edit": request.user.has_perm("games.change_game" if game else "games.add_game"),
    }
    title = game.name if game else "New game"
    if request.method != "POST":
        editor = Editor(draft)
        context["findings"] = [
            {**vars(finding), "input": editor.input_name(finding)}
            for finding in (check(draft) if game else [])
        ]
    else:
        publish = "publish" in request.POST
        if not context["may_edit"] or (publish and not request.user.has_perm("games.publish_game")):
            raise PermissionDenied
        editor = Editor(draft, request.POST)
        if editor.is_valid():
            return _save(admin, request, editor, publish)
        messages.error(request, "Not saved yet. Correct the marked fields; the rest is kept here.")
    return admin.page(request, "games/editor/page.html", game, title, editor=editor, **context)


def _save(admin: "GameAdmin", request: HttpRequest, editor: Editor, publish: bool) -> HttpResponse:
    log = admin.log_change if editor.game.instance.pk else admin.log_addition
    game = editor.draft().save()
    log(request, game, "Saved the draft.")
    if not publish:
        messages.success(request, "Draft saved.")
    else:
        try:
            release = publishing.publish(game, admin.user(request))
        except publishing.NotPublishable as refusal:
            messages.error(request, f"The draft is saved, but not published. {refusal}")
        else:
            admin.log_change(request, game, f"Published release {release.number}.")
            messages.success(request, f"“{game.name}” is live.")
    return redirect("admin:games_game_change", game.pk)


def unpublish(admin: "GameAdmin", request: HttpRequest, game: Game) -> HttpResponse:
    publishing.unpublish(game)
    admin.log_change(request, game, "Unpublished.")
    messages.success(request, f"“{game.name}” is no longer live.")
    return redirect("admin:games_game_change", game.pk)
