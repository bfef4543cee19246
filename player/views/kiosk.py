"""Serves the kiosk's page, and what a device needs in order to keep a copy of it."""

from collections.abc import Mapping
from functools import cache, lru_cache

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.html import format_html
from django.views.decorators.http import require_safe

from player.kiosk import offline
from player.kiosk.calls import campaign_opened_by
from player.kiosk.page import Kiosk, kiosk_parts
from player.languages.defaults import REVOKED_KIOSK, UNAVAILABLE
from player.page import Page, render, render_closed, render_notice, with_host
from player.page.assembly import bundle
from player.page.links import public_origin
from player.page.parts import hosted_parts_for
from player.releases.editions import ORIGINAL
from player.views.choosing import BUILT_IN_OFFER, Choice, Offer, shifted_shares
from player.views.edition_pages import edition_config, marked, switch_parts
from player.views.precompressed import QUICK, Precompressed

KEPT_KIOSKS, KEPT_PAGES = 32, 128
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
        return HttpResponse(notice.html, status=404, headers=_headers(notice))
    offer = Offer.of(release.document)
    choice = offer.choose(request, shifted_shares(campaign, release, offer.weights))
    response = _page(Kiosk.of(campaign, release, public_origin(request)), choice).answer(request)
    response[POLICY] = with_host(response[POLICY], request.get_host())
    return response


@require_safe
def state(request: HttpRequest, slug: str, secret: str) -> HttpResponse:
    """Lists every edition's page and file, so that a device can keep them and deal the variants."""
    campaign = campaign_opened_by(slug, secret)
    if not campaign or not (release := campaign.live_release):
        return _json({"error": UNAVAILABLE[0]} if campaign else {"revoked": True}, 404)
    kiosk, offer = Kiosk.of(campaign, release, public_origin(request)), Offer.of(release.document)
    weights = shifted_shares(campaign, release, offer.weights) or offer.weights or {ORIGINAL: 1}
    pages = [
        {
            "url": f"{kiosk.path}?lang={language}&switched={variant}",
            "language": language,
            "variant": variant,
            "weight": weight,
        }
        for language in offer.languages
        for variant, weight in weights.items()
    ]
    language, files = offer.choose(request).language, _file_urls(kiosk)
    return _json({"version": kiosk.version, "language": language, "pages": pages, "files": files})


@require_safe
def manifest(request: HttpRequest, slug: str, secret: str) -> HttpResponse:
    campaign = campaign_opened_by(slug, secret)
    if not campaign or not (release := campaign.live_release):
        return _json({"error": UNAVAILABLE[0]}, 404)
    return _json(offline.manifest(Kiosk.of(campaign, release, public_origin(request))))


@require_safe
def worker(request: HttpRequest, slug: str, secret: str) -> HttpResponse:
    """Serves one script at every link, revoked or not. Its address sets which pages it serves."""
    return _worker().answer(request)


_file_urls = lru_cache(KEPT_KIOSKS)(offline.file_urls)


@lru_cache(KEPT_PAGES)
def _page(kiosk: Kiosk, choice: Choice) -> Precompressed:
    document = kiosk.release.edition(choice.variant, choice.language)
    offer = Offer.of(kiosk.release.document)
    switch = switch_parts(document["language_switch"], offer)
    config = edition_config(offer, choice, switch) | {
        "game": kiosk.slug,
        "release": kiosk.release.number,
        "report_url": f"{kiosk.play_path}report/",
        "kiosk": kiosk.config(offline.shown_at(kiosk, choice.variant, choice.language)),
    }
    if kiosk.scene:
        shown = render_closed(document, kiosk.scene, parts=kiosk_parts(switch), config=config)
    else:
        parts = kiosk_parts([*hosted_parts_for(document), *switch])
        shown = render(document, parts=parts, config=config)
    link = format_html('</title><link rel="manifest" href="{}manifest.json">', kiosk.path)
    html = marked(shown, choice).html.replace("</title>", link, 1)
    return Precompressed(html, _headers(shown), QUICK)


@cache
def _worker() -> Precompressed:
    headers = SECRECY | {"Content-Type": "text/javascript; charset=utf-8"}
    return Precompressed(bundle("kiosk_worker.js"), headers, QUICK)


def _headers(shown: Page) -> dict[str, str]:
    policy = f"{shown.policy}; worker-src 'self'; manifest-src 'self'; frame-ancestors 'none'"
    return SECRECY | {"Content-Type": "text/html; charset=utf-8", POLICY: policy}


def _json(answer: Mapping[str, object], status: int = 200) -> JsonResponse:
    return JsonResponse(answer, status=status, headers=SECRECY | {"Cache-Control": "no-store"})
