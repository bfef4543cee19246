from typing import Any

from django import template
from django.db.models import Count, Q

from builder.draws.drawing import on_offer
from builder.draws.models import Place
from builder.games.models import Game

register = template.Library()


@register.simple_tag
def draws_of(game: Game) -> dict[str, Any]:
    """Gives the Prizes tab the draws that were made, and what is left to draw."""
    waiting = Count("places", filter=Q(places__state=Place.State.WINNER))
    return {
        "made": game.draws.annotate(waiting=waiting).order_by("-number"),
        "offers": on_offer(game),
    }
