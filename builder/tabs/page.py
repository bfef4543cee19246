"""What every page about a game has in common."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse

from builder.accounts.choosing import has_several
from builder.admin_kit.permissions import may, perms_in, user_of
from builder.games.changes import state_of
from builder.games.models import Game
from builder.games.moving import may_move
from player.models import Entry
from player.plays.edition import live_variants

# Each tab's route, title and permission.
TABS = [
    ("change", "Edit", "games.view_game"),
    ("languages", "Languages", "games.view_game"),
    ("variants", "Variants", "games.view_game"),
    ("share", "Share", "games.view_game"),
    ("export", "Export", "games.view_game"),
    ("results", "Results", "games.view_game"),
    ("leads", "Leads", "player.view_lead"),
    ("prizes", "Prizes", "games.view_game"),
    ("codes", "Codes", "games.view_game"),
    ("releases", "Releases", "games.view_game"),
    ("leaderboard", "Leaderboard", "games.view_game"),
]


def show(request: HttpRequest, template: str, game: Game | None, **context: Any) -> HttpResponse:
    shared: dict[str, Any] = {"opts": Game._meta, "original": game, "game": game}
    shared["perms"] = perms_in(request, game)
    if game:
        shared["title"], shared["state"] = game.name, state_of(game)
        if has_several(user_of(request)):
            shared["home"], shared["may_move"] = game.workspace, may_move(game, user_of(request))
        shared["tabs"] = [
            {"title": title, "url": reverse(f"admin:games_game_{route}", args=[game.pk])}
            for route, title, permission in TABS
            if may(request, permission, game) and _is_in_use(route, game)
        ]
    return TemplateResponse(request, template, admin.site.each_context(request) | shared | context)


def done(request: HttpRequest, game: Game, message: str, tab: str = "change") -> HttpResponse:
    """Says what was done, notes it in the game's history, and goes to one of its tabs."""
    LogEntry.objects.log_actions(user_of(request).pk, [game], CHANGE, message)
    messages.success(request, message)
    return go(game, tab)


def go(game: Game, tab: str = "change") -> HttpResponse:
    return redirect(f"admin:games_game_{tab}", game.pk)


def _is_in_use(route: str, game: Game) -> bool:
    """Some tabs stay out of the way until the game has something for them."""
    if route == "variants":
        return bool(game.variants.all() or (game.live_release and game.live_release.test))
    return route != "leaderboard" or _has_leaderboard(game)


def _has_leaderboard(game: Game) -> bool:
    live = any(each["leaderboard"] for each in live_variants(game))
    return bool(game.leaderboard or live) or Entry.objects.filter(leaderboard_id=game.pk).exists()
