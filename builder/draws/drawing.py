"""Makes a draw. It is worked out with no lock, and then stored whole or not at all."""

from random import SystemRandom
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction

from builder.draws.models import Draw, Place, TicketList, Tier
from builder.draws.noting import note
from builder.draws.picking import METHOD, Pick, Want, pick
from builder.draws.refusals import Outdated, Refused, clean_reason
from builder.draws.tickets import fill_drum, packed_list, people_left_out
from builder.games.models import Game
from player.models import Prize
from player.rewards.stock import locked_stock

RESERVES, MAX_RESERVES = 3, 100  # for each prize
MAX_WINNERS = 10_000
State = Place.State


class Offer(NamedTuple):
    prize: int
    name: str
    min_score: int | None
    stock: int


def on_offer(game: Game) -> list[Offer]:
    """Lists what a draw would give now. What an earlier one has awarded is not drawn again."""
    return [
        Offer(prize.pk, prize.name, prize.min_score, prize.quantity - prize.awarded)
        for prize in Prize.objects.filter(campaign=game.pk, award=Prize.Way.DRAW)
        if prize.quantity > prize.awarded
    ]


def warnings_for(game: Game) -> list[str]:
    """Says why more tickets may still come. The record keeps these sentences."""
    warnings = []
    if game.live_release_id and game.closed_scene() != "ended":
        warnings.append("The game has not ended. Later entries are not in this draw.")
    if game.kiosk_secret:
        warnings.append(
            "The game has a kiosk link. Entries that still wait on a kiosk are not in this draw."
        )
    return warnings


def obstacle(offers: list[Offer]) -> str | None:
    if not offers:
        return "No prize is left to draw. Add one that is given by a draw, or raise its quantity."
    if sum(offer.stock for offer in offers) > MAX_WINNERS:
        return f"A draw picks {MAX_WINNERS:,} winners at most. Lower the prizes’ quantities."
    return None


def make_draw(
    game: Game, user: User, reserves: int = RESERVES, replaces: int = 0, reason: str = ""
) -> Draw:
    """Draws. `replaces` is the latest draw's number, so that a repeated request draws nothing."""
    _check_turn(game, replaces)
    reason = clean_reason(reason) if replaces else ""
    offers, left_out = on_offer(game), people_left_out(game)
    if refusal := obstacle(offers):
        raise Refused(refusal)
    drum = fill_drum(game, left_out, any(offer.min_score is not None for offer in offers))
    if not drum.numbers:
        raise Refused("There are no tickets to draw from. Each entry that leaves an email is one.")
    reaching = {least: drum.reaching(least) for least in {offer.min_score for offer in offers}}
    wants = [Want(reaching[offer.min_score], offer.stock) for offer in offers]
    if not (picks := pick(drum, wants, reserves, SystemRandom())):
        raise Refused("No ticket reaches the least score of any prize. Lower it, and draw again.")
    packed, digest = packed_list(drum)
    draw = Draw(
        game=game,
        number=replaces + 1,
        drawn_by=user.get_username(),
        reason=reason,
        method=METHOD,
        tiers=[_tier(offer, index, wants[index], picks) for index, offer in enumerate(offers)],
        reserves=reserves,
        ticket_count=len(drum.numbers),
        ticket_hash=digest,
        warnings=warnings_for(game),
    )
    with transaction.atomic():
        locked_stock(game)
        _check_turn(game, replaces)
        if (on_offer(game), people_left_out(game)) != (offers, left_out):
            raise Outdated("The prizes or winners changed meanwhile, so nothing was drawn.")
        _store(draw, offers, picks, packed)
        note(user, game, f"Made draw {draw.number}, from {draw.ticket_count:,} tickets.")
    return draw


def _check_turn(game: Game, replaces: int) -> None:
    latest = game.draws.count()
    if latest != replaces:
        made = f"Draw {latest} has already been made" if latest else "There is no draw to replace"
        raise Outdated(f"{made}, so nothing was drawn.")


def _tier(offer: Offer, index: int, want: Want, picks: list[Pick]) -> Tier:
    return {
        "name": offer.name,
        "min_score": offer.min_score,
        "stock": offer.stock,
        "tickets": len(want.rows),
        "winners": sum(each.tier == index and not each.reserve for each in picks),
    }


def _store(draw: Draw, offers: list[Offer], picks: list[Pick], packed: bytes) -> None:
    waiting = Place.objects.filter(draw__game=draw.game, state__in=[State.WINNER, State.RESERVE])
    waiting.update(state=State.LAPSED)
    draw.save()
    TicketList.objects.create(draw=draw, packed=packed)
    Place.objects.bulk_create(
        Place(
            draw=draw,
            number=number,
            tier=tier,
            prize_id=offers[tier].prize,
            ticket_id=ticket,
            reserve=reserve,
            state=State.RESERVE if reserve else State.WINNER,
        )
        for number, (tier, ticket, reserve) in enumerate(picks, 1)
    )
