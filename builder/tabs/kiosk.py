"""The Share tab's section for events: the kiosk's link, its idle time, and the big screen."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from builder.admin_kit.permissions import may, user_of
from builder.games.embedding import is_local, public_url
from builder.games.models import Game
from builder.kiosk import links
from builder.tabs.page import done, go
from builder.tabs.routes import POST, route
from player.kiosk.page import Kiosk
from player.kiosk.qr_codes import qr_code
from player.models import Campaign, live_cache
from player.plays.edition import live_variants

PUBLISH = "games.publish_game"


class IdleForm(forms.ModelForm[Campaign]):
    class Meta:
        model = Campaign
        fields = ["kiosk_idle"]


def section(request: HttpRequest, game: Game) -> dict[str, Any]:
    """Gives the link only to a publisher, since its holder is spared the limits for an address."""
    shown: dict[str, Any] = {
        "screen": public_url(request, reverse("player:screen", args=[game.slug])),
        "has_leaderboard": any(each["leaderboard"] for each in live_variants(game)),
    }
    if game.kiosk_secret and may(request, PUBLISH, game):
        kiosk = Kiosk.of(game)
        url = public_url(request, kiosk.path)
        shown |= {"url": url, "qr_code": qr_code(url), "is_local": is_local(url), "pin": kiosk.pin}
        shown["is_plain_http"] = url.startswith("http:")
    return shown


def kiosk_link(request: HttpRequest, game: Game) -> HttpResponse:
    """Makes or revokes the link. A stale page never ends a link that it did not show."""
    if "revoke" not in request.POST:
        if links.make_link(game, user_of(request)):
            return done(request, game, "Kiosk link made.", "share")
        messages.info(request, "This game has a kiosk link already. It is below, unchanged.")
    elif links.revoke_link(game, user_of(request), request.POST["revoke"].replace("\0", "")):
        return done(request, game, "Kiosk link revoked.", "share")
    else:
        messages.info(request, "That link was revoked already.")
    return go(game, "share")


def kiosk_idle(request: HttpRequest, game: Game) -> HttpResponse:
    form = IdleForm(request.POST)
    if not form.is_valid():
        messages.error(
            request, f"The kiosk’s idle time is unchanged. {form['kiosk_idle'].errors[0]}"
        )
        return go(game, "share")
    seconds = form.cleaned_data["kiosk_idle"]
    # This counts as a save, so that an editor which was open meanwhile does not undo it unasked.
    Game.objects.filter(pk=game.pk).update(kiosk_idle=seconds, revision=F("revision") + 1)
    live_cache.forget()
    return done(request, game, f"The kiosk now resets after {seconds} seconds.", "share")


ROUTES = [
    route("kiosk_link", kiosk_link, POST, PUBLISH),
    route("kiosk_idle", kiosk_idle, POST, PUBLISH),
]
