from typing import Any

from django import template
from django.db.models import Q
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from builder.admin_kit.permissions import may
from builder.games.checks import promotion
from builder.games.models import Game
from builder.prizes.pace import paces_of
from player.models import Campaign
from player.plays.edition import live_variants

SHOWN = 3
LOOKED_AT = 30  # promotions, newest first; each costs reading its release

register = template.Library()


@register.inclusion_tag("prizes/banner.html")
def prizes_banner(request: HttpRequest) -> dict[str, Any]:
    """Names the live promotions that cannot work, or whose prizes are running out.

    A game's own Prizes tab says all this in place, so there the banner leaves that game out.
    """
    if not may(request, "games.view_game"):
        return {}
    running = Campaign.objects.filter(
        Q(ends_at=None) | Q(ends_at__gt=timezone.now()),
        Q(has_prizes=True)
        | Q(entries_per_person__gt=0)
        | Q(rounds_per_entry__gt=0)
        | Q(verify_email=True),
        pk__in=Game.objects.reachable_by(request.user, "games.view_game"),
        live_release__isnull=False,
    )
    games = list(running.select_related("live_release").order_by("-pk")[:LOOKED_AT])
    paces, troubled = paces_of(games), []
    for game in games:
        prizes = [pace.prize for pace in paces[game.pk]]
        findings = promotion.check(game, prizes, live_variants(game))
        errors = [finding for finding in findings if finding.level == "error"]
        low = sorted((p for p in paces[game.pk] if p.is_low), key=lambda pace: pace.prize.left)
        is_here = request.path == reverse("admin:games_game_prizes", args=[game.pk])
        if (errors or low) and not is_here:
            troubled.append({"game": game, "errors": errors, "low": low})
    troubled.sort(key=lambda each: not each["errors"])
    return {"troubled": troubled[:SHOWN], "more": len(troubled) > SHOWN}
