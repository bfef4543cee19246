"""Serves the live game, and the script that embeds it."""

from contextlib import suppress
from datetime import datetime
from functools import cache, lru_cache
from typing import NamedTuple

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from player.document import Document
from player.languages.defaults import UNAVAILABLE
from player.models import Campaign, Release
from player.models.live_cache import find_campaign, fresh_campaign
from player.page import Page, render, render_closed, render_notice, with_host
from player.page.assembly import bundle, inert_json
from player.page.links import Link, public_origin
from player.page.parts import closed_parts_for, hosted_parts_for
from player.page.promotion import Promotion, closed_promotion_parts, promotion_parts
from player.sites import frame_sources
from player.views.choosing import BUILT_IN_OFFER, Choice, Offer, query_of, shifted_shares
from player.views.edition_pages import edition_config, marked, switch_parts
from player.views.precompressed import BRISK, CAREFUL, ByOrigin, Precompressed

# A browser asks each time, and a CDN every 5 s. With the live cache, a publish shows in 10 s.
PAGE_CACHING = "public, max-age=0, s-maxage=5"
# The server picks this page for one visitor, so no shared cache may keep it.
EDITION_HEADERS = {"Cache-Control": "private, no-cache", "Vary": "Accept-Encoding, Accept-Language"}
KEPT_GAMES, KEPT_EDITIONS = 256, 512
CHOSEN = "pairplay.showing"  # in a request's META, where no header can put it
START_WAIT = 60_000  # milliseconds for which a first flip waits to go with a later report
POLICY = "Content-Security-Policy"
GUEST_HEADERS = {
    # The shop behind the CTA learns where a visitor came from, but none of their tags.
    "Referrer-Policy": "origin",
    # A host with a Cross-Origin-Embedder-Policy shows only frames that send these two.
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Cross-Origin-Embedder-Policy": "credentialless",
    # With any other value, a link from a sandboxed frame opens an error page.
    "Cross-Origin-Opener-Policy": "unsafe-none",
}


class Showing(NamedTuple):
    """All that decides which page a visitor gets."""

    slug: str
    release: Release
    offer: Offer
    choice: Choice
    scene: str | None
    sites: str
    promotion: Promotion


@require_safe
@xframe_options_exempt
def page(request: HttpRequest, slug: str) -> HttpResponse:
    showing = request.META.get(CHOSEN) or _choose(request, find_campaign(slug))
    if not showing:
        return _unavailable(_notice_language(request)).answer(request, status=404)
    game = (_edition if showing.offer.has_editions else _game)(showing)
    response = game.at(public_origin(request)).answer(request)
    response[POLICY] = with_host(response[POLICY], request.get_host())
    return response


def choose_ahead(request: HttpRequest, slug: str) -> Showing | None:
    """Chooses the visitor's page if that takes no query.

    The view keeps to this choice, since a second draw would favour the variants already served.
    """
    with suppress(SuspiciousOperation):  # a query with too many fields, which the view refuses
        request.META[CHOSEN] = _choose(request, fresh_campaign(slug))
    return request.META.get(CHOSEN)


@require_safe
def embed_script(request: HttpRequest) -> HttpResponse:
    return _embed_script().at(public_origin(request)).answer(request)


def _choose(request: HttpRequest, campaign: Campaign | None) -> Showing | None:
    if not campaign or not (release := campaign.live_release):
        return None
    release, offer = _offered(release, release.published_at)
    choice = offer.choose(request, shifted_shares(campaign, release, offer.weights))
    scene, sites = campaign.closed_scene(), campaign.allowed_sites
    return Showing(campaign.slug, release, offer, choice, scene, sites, Promotion.of(campaign))


@lru_cache(KEPT_GAMES)
def _offered(release: Release, published_at: datetime) -> tuple[Release, Offer]:
    """Gives one copy of a release for all its pages to share, as the live cache reads it anew.

    The time is in the cache's key since a release's id can be reused.
    """
    return release, Offer.of(release.document)


def _prepare(showing: Showing) -> ByOrigin:
    slug, release, offer, choice, scene, sites, _ = showing
    document = release.edition(choice.variant, choice.language)
    shown = marked(_render(showing, document), choice)
    html = shown.html.encode()  # half the size of a string that is not all Latin
    described = Release(number=release.number, document=document)

    def with_tags(origin: str) -> str:
        tags = Link(origin, slug, described, scene).tags()
        return html.decode().replace("</title>", f"</title>{tags}", 1)

    if offer.has_editions:
        return ByOrigin(with_tags, _headers(shown, sites) | EDITION_HEADERS, BRISK)
    return ByOrigin(with_tags, _headers(shown, sites), CAREFUL)


# Two caches, so that one game's many editions push out no other game's only page.
_game = lru_cache(KEPT_GAMES)(_prepare)
_edition = lru_cache(KEPT_EDITIONS)(_prepare)


def _render(showing: Showing, document: Document) -> Page:
    slug, release, offer, choice, scene, _, promotion = showing
    calls = {
        "game": slug,
        "release": release.number,
        "report_url": f"{reverse('player:page', args=[slug])}report/",
    }
    switch = switch_parts(document["language_switch"], offer)
    config = edition_config(offer, choice, switch)
    if scene:
        parts = [*closed_parts_for(document), *closed_promotion_parts(promotion)]
        config = calls | config if parts else config
        return render_closed(document, scene, parts=[*parts, *switch], config=config)
    parts = [*hosted_parts_for(document), *promotion_parts(document, promotion), *switch]
    # The terms of a code or a prize depend on when the play began, so that is reported at once.
    if not (release.has_unique_codes or promotion.has_prizes):
        config["start_wait"] = START_WAIT
    return render(document, parts=parts, config=calls | config | promotion.config())


def _notice_language(request: HttpRequest) -> str:
    """Reads only the address, since shared caches keep the notice."""
    query = query_of(request)
    asked = (BUILT_IN_OFFER.match(query.get(name, "")) for name in ("lang", "host_lang"))
    return next(filter(None, asked), "en")


@cache
def _unavailable(language: str) -> Precompressed:
    notice = render_notice(*UNAVAILABLE, language)
    return Precompressed(notice.html, _headers(notice, sites=""))


@cache
def _embed_script() -> ByOrigin:
    headers = {
        "Content-Type": "text/javascript; charset=utf-8",
        "Cache-Control": "public, max-age=3600",
        "Cross-Origin-Resource-Policy": "cross-origin",
        "Access-Control-Allow-Origin": "*",  # for a script tag with `crossorigin` or type="module"
    }
    script = bundle("embed.js")
    return ByOrigin(
        lambda origin: f";(PAIRPLAY_SERVER=>{{{script}}})({inert_json(origin)});", headers
    )


def _headers(shown: Page, sites: str) -> dict[str, str]:
    policy = shown.policy
    # For "any site" there is no directive, since even * shuts out a page opened from disk.
    if sources := frame_sources(sites):
        policy += f"; frame-ancestors {' '.join(sources)}"
    return GUEST_HEADERS | {
        "Content-Type": "text/html; charset=utf-8",
        POLICY: policy,
        "Cache-Control": PAGE_CACHING,
    }
