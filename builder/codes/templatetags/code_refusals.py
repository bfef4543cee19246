from django import template

from builder.codes.refusals import Refused, prize_refusals_of, refusals_of
from player.models import Campaign

register = template.Library()


@register.simple_tag
def code_refusals(game: Campaign) -> list[Refused]:
    return _ranked(refusals_of(game))


@register.simple_tag
def prize_refusals(game: Campaign) -> list[Refused]:
    return _ranked(prize_refusals_of(game))


def _ranked(causes: list[Refused]) -> list[Refused]:
    """Lists the causes that have refused a winner, the commonest first."""
    return sorted((each for each in causes if each.total), key=lambda each: -each.total)
