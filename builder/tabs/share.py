"""The ways to pass a game on: its embed snippet, a link to its draft, and its game file."""

import secrets

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from builder.admin_kit.attachments import attachment
from builder.games.drafts import Draft
from builder.games.embedding import embed, is_local, public_url
from builder.games.files.exporting import export_game
from builder.games.models import Game
from builder.games.overlays import edition_of
from builder.tabs import kiosk
from builder.tabs.editor.preview import preview_page
from builder.tabs.page import done, go, show
from player.kiosk.qr_codes import qr_code
from player.languages.defaults import EXPIRED_PREVIEW
from player.page import Page, render_notice
from player.page.links import Link, public_origin
from player.releases.editions import ORIGINAL, WHOLE_WEIGHT
from player.views.choosing import BUILT_IN_OFFER, Offer
from player.views.edition_pages import edition_config, marked, switch_parts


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


@require_safe
@never_cache
def shared_draft(request: HttpRequest, token: str) -> HttpResponse:
    if game := Game.objects.whole().filter(preview_token=token).first():
        page = _as_a_visitor_gets_it(request, Draft.of(game))
    else:
        page = render_notice(*EXPIRED_PREVIEW, BUILT_IN_OFFER.choose(request).language)
    headers = {
        "Content-Security-Policy": page.policy,
        "Referrer-Policy": "no-referrer",
        "X-Robots-Tag": "noindex",
    }
    return HttpResponse(page.html, status=200 if game else 404, headers=headers)


def _as_a_visitor_gets_it(request: HttpRequest, draft: Draft) -> Page:
    weights = {variant.key: variant.weight for variant in draft.variants}
    if weights:
        weights = {ORIGINAL: WHOLE_WEIGHT - sum(weights.values())} | weights
    offer = Offer([draft.game.language, *sorted(draft.translations)], weights)
    choice = offer.choose(request)
    shown = edition_of(draft, choice.variant, choice.language)
    switch = switch_parts(shown.game.language_switch, offer)
    page = preview_page(shown, None, switch, **edition_config(offer, choice, switch))
    return marked(page, choice)
