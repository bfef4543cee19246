"""Serves the kiosk's page, and what a device needs in order to install it and keep a copy."""

from datetime import datetime
from functools import cache, lru_cache

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.html import format_html
from django.views.decorators.http import require_safe

from player.kiosk.calls import HEADER, campaign_opened_by
from player.kiosk.page import Kiosk, kiosk_parts
from player.languages.defaults import REVOKED_KIOSK, UNAVAILABLE
from player.models import Release
from player.page import Page, render, render_closed, render_notice, with_host
from player.page.assembly import bundle, playable
from player.page.links import public_document
from player.page.parts import hosted_parts_for
from player.page.promotion import promotion_parts
from player.releases.public import closed
from player.views.choosing import BUILT_IN_OFFER, Choice, Offer, shifted_shares
from player.views.edition_pages import edition_config, marked, switch_parts
from player.views.precompressed import QUICK, Precompressed

KEPT_PAGES = 128
POLICY = "Content-Security-Policy"
# The address is the key, so no shared cache, search engine or other site may learn of it.
SECRECY = {
    "Cache-Control": "private, no-cache",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
}


@require_safe
def page(request: HttpRequest, slug: str, secret: str) -> HttpResponse:
    campaign = campaign_opened_by(slug, secret)
    if not campaign or not (release := campaign.live_release):
        texts = UNAVAILABLE if campaign else REVOKED_KIOSK
        notice = render_notice(*texts, BUILT_IN_OFFER.choose(request).language)
        # The header tells this 404 from a proxy's, which must not cost the device its copy.
        return HttpResponse(notice.html, status=404, headers=_headers(notice) | {HEADER: "closed"})
    offer = Offer.of(release.document)
    choice = offer.choose(request, shifted_shares(campaign, release, offer.weights))
    # A device fetches the last scene ahead of time, to show it when the end finds it offline.
    scene = "ended" if campaign.ends_at and "ended" in request.GET else campaign.closed_scene()
    response = _page(Kiosk.of(campaign), release, release.published_at, choice, scene).answer(
        request
    )
    response[POLICY] = with_host(response[POLICY], request.get_host())
    return response


@require_safe
def manifest(request: HttpRequest, slug: str, secret: str) -> HttpResponse:
    campaign = campaign_opened_by(slug, secret)
    if not campaign or not (release := campaign.live_release):
        return JsonResponse({"error": UNAVAILABLE[0]}, status=404, headers=SECRECY)
    shown = public_document(release, campaign.closed_scene())
    return JsonResponse(Kiosk.of(campaign).manifest(shown), headers=SECRECY)


@require_safe
def worker(request: HttpRequest, slug: str) -> HttpResponse:
    """Serves one script for every game. Its address only sets which pages it looks after."""
    return _worker().answer(request)


@lru_cache(KEPT_PAGES)
def _page(
    kiosk: Kiosk, release: Release, published_at: datetime, choice: Choice, scene: str | None
) -> Precompressed:
    """The time is in the cache's key since a release's id can be reused."""
    document, offer = release.edition(choice.variant, choice.language), Offer.of(release.document)
    switch = switch_parts(document["language_switch"], offer)
    config = edition_config(offer, choice, switch) | {
        "game": kiosk.slug,
        "release": release.number,
        "report_url": reverse("player:report", args=[kiosk.slug]),
        "kiosk": kiosk.config(closed(document, scene) if scene else playable(document)),
    }
    if scene:
        shown = render_closed(document, scene, parts=kiosk_parts(switch), config=config)
    else:
        promoted = promotion_parts(document, kiosk.promotion, keeps=False)
        parts = kiosk_parts([*hosted_parts_for(document), *promoted, *switch])
        shown = render(document, parts=parts, config=config | kiosk.promotion.config())
    link = format_html('</title><link rel="manifest" href="{}manifest.json">', kiosk.path)
    html = marked(shown, choice).html.replace("</title>", link, 1)
    return Precompressed(html, _headers(shown), QUICK)


@cache
def _worker() -> Precompressed:
    headers = {"Content-Type": "text/javascript; charset=utf-8", "Cache-Control": "no-cache"}
    return Precompressed(bundle("kiosk_worker.js"), headers, QUICK)


def _headers(shown: Page) -> dict[str, str]:
    policy = f"{shown.policy}; worker-src 'self'; manifest-src 'self'; frame-ancestors 'none'"
    return SECRECY | {"Content-Type": "text/html; charset=utf-8", POLICY: policy}
