"""Gives a draw's winners their prizes. Until then, nobody has been told anything."""

import time
from collections import Counter
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction
from django.template.defaultfilters import pluralize
from django.utils import timezone

from builder.database.batches import PAUSE, STINT
from builder.draws.models import Draw, Place, places_of
from builder.draws.noting import note
from builder.draws.refusals import Outdated
from player.models import Prize
from player.prizes.handing_out import hand_out
from player.rewards.stock import locked_stock

ERASED = "Their details were erased. Disqualify them, and the next reserve moves up."
NO_PRIZE = "Their prize was deleted."
NO_STOCK = "Their prize has no stock or no codes left. Add some, and award again."


class Awarded(NamedTuple):
    awarded: int
    problems: list[str]


def award_winners(draw: Draw, user: User, only: Place | None = None) -> Awarded:
    """Awards the winners who wait, committing as it goes. Repeating it finishes what is left."""
    if later := draw.replacement():
        raise Outdated(f"{later} has replaced this draw, so nothing was awarded.")
    winners = draw.places.filter(state=Place.State.WINNER)
    waiting = list((winners.filter(pk=only.pk) if only else winners).values_list("pk", flat=True))
    awarded, faults = 0, Counter[str]()
    while waiting:
        awarded += _award_for_a_stint(draw, user, waiting, faults)
        if waiting:
            time.sleep(PAUSE)
    problems = [
        f"{count:,} winner{pluralize(count, ' was,s were')} not awarded. {fault}"
        for fault, count in faults.items()
    ]
    return Awarded(awarded, problems)


@transaction.atomic
def _award_for_a_stint(draw: Draw, user: User, waiting: list[int], faults: Counter[str]) -> int:
    """Awards places until the stint is over, and takes their keys off `waiting`."""
    locked_stock(draw.game)
    awarded, until = 0, time.monotonic() + STINT
    while waiting and time.monotonic() < until:
        place = places_of(draw).get(pk=waiting.pop(0))
        if place.state != Place.State.WINNER:
            continue
        if fault := _award(place):
            faults[fault] += 1
        else:
            awarded += 1
    if awarded:
        note(user, draw.game, f"Awarded {awarded} prize{pluralize(awarded)} of draw {draw.number}.")
    return awarded


def _award(place: Place) -> str | None:
    """Awards one place, or says what stands in the way."""
    prize: Prize | None = place.prize
    if not (place.ticket and place.lead):
        return ERASED
    if not prize:
        return NO_PRIZE
    if not prize.left:
        return NO_STOCK
    place.award = hand_out(prize, place.ticket.play, place.ticket.person, drawn=True)
    place.state, place.awarded_at = Place.State.AWARDED, timezone.now()
    place.save()
    return None
