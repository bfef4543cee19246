"""The live game, and the script that embeds it."""

import gzip

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.cache import cache_control
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from player.assembly import bundle
from player.models import Campaign
from player.page import Page, render, render_closed, render_notice
from player.parts import hosted_parts_for
from player.sites import frame_sources


@require_safe
@xframe_options_exempt
@conditional_page
def page(request: HttpRequest, slug: str) -> HttpResponse:
    campaign = Campaign.objects.select_related("live_release").filter(slug=slug).first()
    if not campaign or not (release := campaign.live_release):
        notice = render_notice("This game isn’t available", "It may have ended, or not begun yet.")
        return _respond(request, notice, status=404)
    if scene := campaign.closed_scene():
        response = _respond(request, render_closed(release.document, scene))
    else:
        config = {
            "game": campaign.slug,
            "release": release.number,
            "report_url": f"{campaign.get_absolute_url()}report/",
        }
        response = _respond(
            request,
            render(release.document, parts=hosted_parts_for(release.document), config=config),
        )
    # For "any site" there is no directive, since even * shuts out a page opened from disk.
    if sites := frame_sources(campaign.allowed_sites):
        response["Content-Security-Policy"] += f"; frame-ancestors {' '.join(sites)}"
    return response


@require_safe
@gzip_page
@conditional_page
@cache_control(public=True, max_age=3600)
def embed_script(request: HttpRequest) -> HttpResponse:
    return HttpResponse(bundle("embed.js"), content_type="text/javascript; charset=utf-8")


def _respond(request: HttpRequest, shown: Page, status: int = 200) -> HttpResponse:
    response = HttpResponse(shown.html, status=status, headers={"Vary": "Accept-Encoding"})
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        response.content = gzip.compress(response.content, mtime=0)
        response["Content-Encoding"] = "gzip"
    response["Content-Security-Policy"] = shown.policy
    patch_cache_control(response, no_cache=True)  # publishing shows at once
    return response
