"""Disqualifies a winner or a reserve. The prize's next reserve takes a winner's place."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from builder.draws.models import Place
from builder.draws.noting import note
from builder.draws.refusals import Outdated, Refused, clean_reason
from builder.draws.tickets import valid_tickets
from builder.games.models import Game
from player.prizes.handing_out import take_back
from player.rewards.stock import locked_stock

State = Place.State


@transaction.atomic
def disqualify(place: Place, user: User, reason: str) -> Place | None:
    """Takes back any award, and returns the reserve who moved up. They are not yet awarded."""
    game, reason = place.draw.game, clean_reason(reason)
    locked_stock(game)
    place.refresh_from_db()
    if not place.stands:
        raise Outdated(f"{place} is already out of the draw.")
    award, was_reserve = place.award, place.state == State.RESERVE
    if award and award.handed_over_at:
        raise Refused("This prize has been handed over. Undo that among the winners first.")
    place.state, place.reason, place.award = State.DISQUALIFIED, reason, None
    place.disqualified_at, place.disqualified_by = timezone.now(), user.get_username()
    place.save()
    if award:
        take_back(award)
    note(user, game, f"Disqualified ticket {place.ticket_id} in draw {place.draw.number}.")
    if not was_reserve and (reserve := next_reserve(game, place)):
        reserve.state, reserve.moved_up_at = State.WINNER, place.disqualified_at
        reserve.save()
        return reserve
    return None


def next_reserve(game: Game, place: Place) -> Place | None:
    """Finds the prize's first reserve who has not been erased. Only the latest draw has any."""
    if not place.prize_id:
        return None
    reserves = Place.objects.filter(prize=place.prize_id, state=State.RESERVE)
    tickets = valid_tickets(game).filter(pk__in=reserves.values("ticket"))
    return reserves.filter(ticket__in=tickets).first()
