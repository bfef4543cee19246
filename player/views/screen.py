"""Serves the leaderboard for a big screen, and the standings that it asks for every 2 seconds."""

import json
import time
from datetime import datetime
from functools import lru_cache

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from player.guards.lock_waits import impatiently
from player.guards.outages import Outage, note
from player.kiosk.screen import render_screen, version_of
from player.kiosk.standings import Wanted, standings
from player.languages.defaults import UNAVAILABLE
from player.models import Release
from player.models.live_cache import find_campaign
from player.page import Page, render_notice, with_host
from player.page.links import public_origin
from player.sites import frame_sources
from player.views.choosing import BUILT_IN_OFFER, Offer
from player.views.precompressed import QUICK, Precompressed

KEPT = 32
POLICY = "Content-Security-Policy"
UNCACHED = {"Cache-Control": "no-cache", "X-Robots-Tag": "noindex"}


@require_safe
@xframe_options_exempt
def page(request: HttpRequest, slug: str) -> HttpResponse:
    campaign = find_campaign(slug)
    if not campaign or not (release := campaign.live_release):
        notice = render_notice(*UNAVAILABLE, BUILT_IN_OFFER.choose(request).language)
        # Nobody stands by a big screen, so it looks again by itself.
        return HttpResponse(notice.html, status=404, headers=_headers(notice) | {"Refresh": "10"})
    offer = Offer.of(release.document)
    language = offer.match(request.GET.get("lang", "")) or offer.own.language
    play_url = public_origin(request) + campaign.get_absolute_url()
    scene, sites = campaign.closed_scene(), campaign.allowed_sites
    response = _page(release, release.published_at, language, scene, play_url, sites).answer(
        request
    )
    response[POLICY] = with_host(response[POLICY], request.get_host())
    return response


@require_safe
def board(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        campaign = find_campaign(slug)
        if not campaign or not (release := campaign.live_release):
            return JsonResponse({"error": UNAVAILABLE[0]}, status=404, headers=UNCACHED)
        scene, wanted = campaign.closed_scene(), Wanted.parse(request.GET)
        return _board(release, release.published_at, scene, wanted, int(time.time())).answer(
            request
        )
    except OperationalError as error:
        cause = note(error) or Outage.BUSY
        return JsonResponse({"error": cause.value}, status=503, headers=UNCACHED)


# `published_at` is in both caches' keys since a release's id can be reused.
@lru_cache(KEPT)
def _page(
    release: Release,
    published_at: datetime,
    language: str,
    scene: str | None,
    play_url: str,
    sites: str,
) -> Precompressed:
    shown = render_screen(release, language, scene, play_url)
    return Precompressed(shown.html, _headers(shown, sites), QUICK)


@lru_cache(KEPT)
def _board(
    release: Release, published_at: datetime, scene: str | None, wanted: Wanted, second: int
) -> Precompressed:
    """Reads the standings once for each `second`, however many screens ask."""
    with impatiently():  # this runs on a thread that games' pages need
        boards = [] if scene == "coming_soon" else standings(release, wanted)
    answer = json.dumps({"version": version_of(release, scene), "boards": boards})
    return Precompressed(answer, UNCACHED | {"Content-Type": "application/json"}, QUICK)


def _headers(shown: Page, sites: str = "") -> dict[str, str]:
    framing = f"; frame-ancestors {' '.join(frame_sources(sites))}" if frame_sources(sites) else ""
    return UNCACHED | {"Content-Type": "text/html; charset=utf-8", POLICY: shown.policy + framing}
