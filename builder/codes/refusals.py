"""Counts the winners who got no code or no prize, by cause."""

from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet, TextChoices
from django.utils import timezone

from player.models import Campaign, RefusedClaim, RefusedPrize
from player.rewards.stock import midnight_before


class Refused(NamedTuple):
    cause: str
    label: str
    today: int
    total: int


def refusals_of(campaign: Campaign) -> list[Refused]:
    return _counted(campaign, campaign.refused_claims.all(), RefusedClaim.Cause)


def prize_refusals_of(campaign: Campaign) -> list[Refused]:
    return _counted(campaign, campaign.refused_prizes.all(), RefusedPrize.Cause)


def _counted(
    campaign: Campaign, refused: QuerySet[Any], causes: type[TextChoices]
) -> list[Refused]:
    """Lists every cause, even one that has refused nobody."""
    is_today = Q(refused_at__gte=midnight_before(timezone.now(), campaign))
    rows = refused.values("cause").annotate(
        today=Count("cause", filter=is_today), total=Count("cause")
    )
    counts = {row["cause"]: (row["today"], row["total"]) for row in rows}
    return [
        Refused(cause, str(label), *counts.get(cause, (0, 0))) for cause, label in causes.choices
    ]
