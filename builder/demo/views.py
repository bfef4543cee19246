"""The sample campaign page. It stands in for a brand's own site."""

import json
from pathlib import Path

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from builder.games.presets import PRESETS
from builder.games.samples import ART, DEMO_SLUGS
from player.models import Campaign

GAME = json.loads((ART / "game.json").read_bytes())
DRAWINGS = {path.stem: path for path in ART.glob("*.svg")}


@require_safe
def campaign_page(request: HttpRequest) -> HttpResponse:
    preset = request.GET.get("game", "")
    slug = DEMO_SLUGS.get(preset, DEMO_SLUGS["classic"])
    tabs = [(name, PRESETS[name].title, other == slug) for name, other in DEMO_SLUGS.items()]
    campaign = Campaign.objects.filter(slug=slug).first()
    flavours = [(Path(item["image"]).stem, item["label"]) for item in GAME["items"]]
    context = {"campaign": campaign, "slug": slug, "tabs": tabs, "flavours": flavours}
    return render(request, "demo/campaign.html", context)


@require_safe
@cache_control(public=True, max_age=3600)
def drawing(request: HttpRequest, name: str) -> HttpResponse:
    """The page uses the original art, so it stays whole when the game is edited or deleted."""
    if name not in DRAWINGS:
        raise Http404
    return HttpResponse(DRAWINGS[name].read_bytes(), content_type="image/svg+xml")
