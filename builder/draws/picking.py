"""Picks tickets by chance. It knows nothing of the database."""

from array import array
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from builder.draws.tickets import Drum

METHOD = (
    "The winners were drawn prize by prize, in the order listed, and then the reserves in the same "
    "order. Each was picked with an equal chance from all the tickets that reached the prize’s "
    "least score, if it had one, and whose holder had not yet been drawn. So nobody holds two "
    "places. A person is a mailbox. The random numbers came from the operating system’s "
    "cryptographic generator, which has no seed that could be chosen or reused."
)


class Want(NamedTuple):
    rows: Sequence[int]  # of the drum, that can win it
    winners: int


class Pick(NamedTuple):
    tier: int
    ticket: int
    reserve: int | None


def pick(drum: Drum, wants: Sequence[Want], reserves: int, chance: Random) -> list[Pick]:
    """Lists the picks in order. Winners come first, so no reserve misses out on a lesser prize."""
    drawn: set[int] = set()
    picks = []
    for are_reserves in (False, True):
        for tier, want in enumerate(wants):
            tickets = _of_new_people(drum, want.rows, drawn, chance)
            counts = range(1, (reserves if are_reserves else want.winners) + 1)
            for count, ticket in zip(counts, tickets, strict=False):
                picks.append(Pick(tier, ticket, count if are_reserves else None))
    return picks


def _of_new_people(
    drum: Drum, rows: Sequence[int], drawn: set[int], chance: Random
) -> Iterator[int]:
    """Yields tickets by chance, one a person, and adds each person to `drawn`.

    Once it has met many tickets of people already drawn, it takes them all out. So a draw among
    a few people with a great many tickets ends quickly, and no ticket's chance changes.
    """
    misses = 0
    while rows:
        row = chance.choice(rows)
        if drum.people[row] not in drawn:
            drawn.add(drum.people[row])
            yield drum.numbers[row]
        elif (misses := misses + 1) * 20 > len(rows):
            rows, misses = array("q", (r for r in rows if drum.people[r] not in drawn)), 0
