"""The ways to pass a game on: its embed snippet, a link to its draft, and its game file."""

import secrets

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from builder.admin_kit.attachments import attachment
from builder.games.embedding import embed, is_local, public_url
from builder.games.files.exporting import export_game
from builder.games.models import Game
from builder.tabs import kiosk
from builder.tabs.page import done, go, show
from player.kiosk.qr_codes import qr_code
from player.page.links import Link, public_origin


def share(request: HttpRequest, game: Game) -> HttpResponse:
    link = None
    if game.preview_token:
        url = public_url(request, reverse("shared-draft", args=[game.preview_token]))
        link = {"url": url, "qr_code": qr_code(url), "is_local": is_local(url)}
    snippet = embed(request, game) if game.live_release_id else None
    release = game.live_release
    pasted = release and Link(public_origin(request), game.slug, release, game.closed_scene())
    context = {"embed": snippet, "link": link, "pasted": pasted}
    return show(request, "tabs/share.html", game, kiosk=kiosk.section(request, game), **context)


def preview_link(request: HttpRequest, game: Game) -> HttpResponse:
    """Makes or revokes the link. A stale page never ends a link that it did not show."""
    stored = Game.objects.filter(pk=game.pk)
    if "revoke" not in request.POST:
        if stored.filter(preview_token="").update(preview_token=secrets.token_urlsafe(16)):
            return done(request, game, "Preview link made.", "share")
        messages.info(request, "This game has a preview link already. It is below, unchanged.")
    elif game.preview_token in ("", request.POST["revoke"] or game.preview_token):
        stored.filter(preview_token=game.preview_token).update(preview_token="")
        return done(request, game, "Preview link revoked.", "share")
    else:
        messages.info(request, "That link was revoked already. The one below is newer, and works.")
    return go(game, "share")


def download(request: HttpRequest, game: Game) -> HttpResponse:
    return attachment(f"{game.slug}.zip", export_game(game), "application/zip")
