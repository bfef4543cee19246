"""Finds the leaderboards that visitors are playing for now, and their best entries."""

from typing import Any, NamedTuple, Self

from django.http import QueryDict

from player import rules
from player.models import Release
from player.plays.edition import variant_documents
from player.releases.editions import variants_of
from player.rewards.leaderboard import TOP, Board, entries

LEVELS_IN_TURN = 12  # each costs a query; a later level shows only if the address names it


class Wanted(NamedTuple):
    """The level and the variant that a screen's address names, if any."""

    level: int
    variant: str

    @classmethod
    def parse(cls, query: QueryDict) -> Self:
        level = query.get("level", "")[:7]
        return cls(int(level) if level.isdecimal() else 0, query.get("variant", "")[:20].lower())


def standings(release: Release, wanted: Wanted) -> list[dict[str, Any]]:
    """Lists the live boards that have entries, or else the first. With no leaderboard, none."""
    boards = _live_boards(release, wanted)
    listed = [
        {
            "level": board.level if has_levels else None,
            "variant": variant if sum(each.level == board.level for each in boards) > 1 else None,
            "rows": list(entries(board).values_list("name", "result")[:TOP]),
        }
        for board, (variant, has_levels) in boards.items()
    ]
    return [each for each in listed if each["rows"]] or listed[:1]


def _live_boards(release: Release, wanted: Wanted) -> dict[Board, tuple[str, bool]]:
    """Gives each board with its first variant, and whether that has levels.

    Variants that rank alike share a board. A level or a variant that the game lacks is ignored.
    """
    documents = variant_documents(release)
    paused = {each["id"] for each in variants_of(release.document) if not each["weight"]}
    played = [wanted.variant] if wanted.variant in documents else sorted(documents.keys() - paused)
    boards: dict[Board, tuple[str, bool]] = {}
    for variant in played:
        document = documents[variant]
        if not document["leaderboard"]:
            continue
        last = rules.last_level(document)
        in_turn = range(1, min(last, LEVELS_IN_TURN) + 1)
        for level in [wanted.level] if 1 <= wanted.level <= last else in_turn:
            boards.setdefault(Board.of(release.campaign_id, document, level), (variant, last > 1))
    return boards
