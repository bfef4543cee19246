"""Reads the tickets that take part in a draw, and writes the list that its hash is of."""

import gzip
import hashlib
import io
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Max, OuterRef, QuerySet, Subquery

from builder.draws.models import Draw, Place
from builder.games.models import Game
from player.models import Round, Ticket

BATCH = 20_000
NO_SCORE = -(2**63)


@dataclass
class Drum:
    """Holds the tickets as columns of 8-byte numbers, so that a million take 24 MB."""

    numbers: "array[int]" = field(default_factory=lambda: array("q"))
    people: "array[int]" = field(default_factory=lambda: array("q"))
    scores: "array[int]" = field(default_factory=lambda: array("q"))  # empty if no prize asks

    def reaching(self, min_score: int | None) -> Sequence[int]:
        """Lists the rows that can win a prize with this least score."""
        if min_score is None:
            return range(len(self.numbers))
        return array("q", (row for row, score in enumerate(self.scores) if score >= min_score))


def valid_tickets(game: Game) -> QuerySet[Ticket]:
    """Finds the tickets whose holders can still be reached."""
    return Ticket.objects.filter(campaign=game.pk, erased=False, play__isnull=False)


def people_left_out(game: Game) -> set[str]:
    """Finds who was awarded a prize, or was disqualified, in an earlier draw."""
    settled = [Place.State.AWARDED, Place.State.DISQUALIFIED]
    places = Place.objects.filter(draw__game=game, state__in=settled)
    return set(places.values_list("ticket__person", flat=True))


def fill_drum(game: Game, left_out: set[str], with_scores: bool) -> Drum:
    drum = Drum()
    for batch in _batches(game, with_scores):
        rows = [row for row in batch if row[1] not in left_out]
        drum.numbers.extend([row[0] for row in rows])
        drum.people.extend([hash(row[1]) for row in rows])
        if with_scores:
            drum.scores.extend([NO_SCORE if row[2] is None else row[2] for row in rows])
    return drum


def _batches(game: Game, with_scores: bool) -> Iterator[list[tuple[Any, ...]]]:
    """Reads in short queries, and stops at the ticket that was the newest when it began."""
    newest = game.tickets.aggregate(newest=Max("pk"))["newest"] or 0
    tickets = valid_tickets(game).filter(pk__lte=newest).order_by("pk")
    rows = tickets.values_list("pk", "person", *([_best_score(game)] if with_scores else []))
    last = 0
    while batch := list(rows.filter(pk__gt=last)[:BATCH]):
        yield batch
        last = batch[-1][0]


def _best_score(game: Game) -> Subquery:
    wins = Round.objects.filter(play=OuterRef("play"), outcome="won")
    if game.rounds_per_entry:
        wins = wins.filter(number__lte=game.rounds_per_entry)
    return Subquery(wins.values("play").annotate(best=Max("score")).values("best"))


def packed_list(drum: Drum) -> tuple[bytes, str]:
    """Writes the ticket list as CSV. Returns it gzipped, with the SHA-256 of the plain file."""
    digest, packed = hashlib.sha256(), io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=1) as file:
        for chunk in map(str.encode, _chunks(drum)):
            digest.update(chunk)
            file.write(chunk)
    return packed.getvalue(), digest.hexdigest()


def _chunks(drum: Drum) -> Iterator[str]:
    yield "ticket,score\n" if drum.scores else "ticket\n"
    for start in range(0, len(drum.numbers), BATCH):
        numbers, scores = (column[start : start + BATCH] for column in (drum.numbers, drum.scores))
        if scores:
            pairs = zip(numbers, scores, strict=True)
            yield "".join(f"{n},{'' if score == NO_SCORE else score}\n" for n, score in pairs)
        else:
            yield "".join(f"{number}\n" for number in numbers)


def list_name(draw: Draw) -> str:
    return f"{draw.game.slug}-draw-{draw.number}-tickets.csv"


def list_content(draw: Draw) -> bytes:
    return gzip.decompress(draw.ticket_list.packed)
