"""Adds, changes, orders and retires prizes. Each change takes its turn with the visitors' wins."""

import json
from hashlib import sha256

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.shortcuts import get_object_or_404

from builder.accounts.activity import Kind, record
from builder.codes.stock_changes import remove_unused
from builder.games.models import Game
from builder.games.prize_tiers import MAX_PRIZES, TOO_MANY, Terms, errors_in, terms_of
from player.models import Prize
from player.rewards.stock import locked_stock


class Stale(Exception):
    """Someone has changed the prize since this person saw it."""

    def __init__(self, prize: Prize) -> None:
        super().__init__("Someone has changed this prize since you read it.")
        self.prize = prize


def version_of(prize: Prize) -> str:
    """Gives what changes with a prize's terms, but not when someone wins it."""
    return sha256(json.dumps(terms_of(prize), sort_keys=True).encode()).hexdigest()[:16]


@transaction.atomic
def add(game: Game, key: str, terms: Terms, by: User) -> tuple[Prize, bool]:
    """Adds a prize at the end of the list, and says whether it is new: a repeat adds none."""
    locked_stock(game)
    prizes = list(Prize.objects.filter(campaign=game))
    prize = Prize(campaign=game, key=key, **terms)
    if known := next((each for each in prizes if each.key == key), None):
        if version_of(known) != version_of(prize):
            raise Stale(known)
        return known, False
    if len(prizes) >= MAX_PRIZES:
        raise ValidationError(TOO_MANY)
    if errors := errors_in(prize):
        raise ValidationError(errors)
    prize.position = prizes[-1].position + 1 if prizes else 0
    prize.save()
    _record(by, game, f"Added the prize “{prize}”, with a stock of {prize.quantity:,}.")
    return prize, True


@transaction.atomic
def change(game: Game, pk: int, terms: Terms, seen: str | None, by: User) -> Prize:
    """Changes the terms that are named. `seen` is the version that the person started from."""
    stored = _locked(game, pk)
    changed = {name: value for name, value in terms.items() if value != getattr(stored, name)}
    if not changed:
        return stored
    if seen not in (None, version_of(stored)):
        raise Stale(stored)
    stock = stored.quantity
    for name, value in changed.items():
        setattr(stored, name, value)
    if errors := errors_in(stored):
        raise ValidationError(errors)
    stored.retired = stored.retired and stored.quantity == stock
    stored.save(update_fields=[*changed, "retired"])
    restocked = f" Its stock went from {stock:,} to {stored.quantity:,}." * ("quantity" in changed)
    _record(by, game, f"Changed the prize “{stored}”.{restocked}")
    return stored


@transaction.atomic
def move(game: Game, pk: int, place: int, by: User) -> None:
    """Puts a prize at a place in the list, counted from 0."""
    moved = _locked(game, pk)
    before = list(Prize.objects.filter(campaign=game))
    prizes = [each for each in before if each != moved]
    prizes.insert(place, moved)
    if prizes != before:
        for position, prize in enumerate(prizes):
            prize.position = position
        Prize.objects.bulk_update(prizes, ["position"])
        _record(by, game, f"Moved the prize “{moved}” to place {moved.position + 1}.")


def withdraw(game: Game, pk: int, by: User) -> bool:
    """Stops a prize from being won, and says whether it is gone: one that was won stays."""
    with transaction.atomic():
        prize = _locked(game, pk)
        if not prize.retired:
            prize.quantity, prize.retired = prize.awarded, True
            prize.save(update_fields=["quantity", "retired"])
            _record(by, game, f"Withdrew the prize “{prize}”, with {prize.awarded:,} won.")
    if prize.awarded:
        return False
    remove_unused(game, prize)  # in batches, so that no win waits for a long list to go
    with transaction.atomic():
        locked_stock(game)
        return Prize.objects.filter(pk=pk, retired=True, awarded=0).delete()[0] > 0


def _locked(game: Game, pk: int) -> Prize:
    locked_stock(game)
    return get_object_or_404(Prize, campaign=game, pk=pk)


def _record(by: User, game: Game, summary: str) -> None:
    record(by, game.workspace, Kind.PRIZES, summary, game)
