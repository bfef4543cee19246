"""Finds the prizes that cannot be won, or not as often as their stock says."""

from collections.abc import Iterable, Iterator
from math import inf

from builder.games.checks.finding import Finding
from builder.games.positions import adds_of, is_fixed
from player.document import Document
from player.languages import name_of
from player.models import Prize
from player.rules import board_for, last_level, outcome_of, threshold


def check(prizes: list[Prize], variants: list[Document]) -> Iterator[Finding]:
    for place, prize in enumerate(prizes):
        for message in (_score(prize, variants), _hidden(prize, prizes[:place]), _codes(prize)):
            if message:
                yield Finding("warning", f"prizes.{place}", message)


def untranslated(prizes: list[Prize], languages: Iterable[str]) -> Iterator[Finding]:
    for place, prize in enumerate(prizes):
        parts = {"name", "text"} if prize.text else {"name"}
        lacking = [code for code in languages if parts - set(prize.translations.get(code, ()))]
        if lacking and not prize.retired:
            names = ", ".join(map(name_of, lacking))
            message = f"“{prize}” is not translated into {names}. Edit it on the Prizes tab."
            yield Finding("warning", f"prizes.{place}", message)


def highest_score(document: Document) -> int:
    """Gives a score that no won round exceeds. With bonuses or penalties, none may reach it."""
    last = last_level(document)
    levels = range(1, last + 1) if document["level_mode"] == "list" else [last]
    return max(_highest_on(document, board_for(document, level).pairs) for level in levels)


def _highest_on(document: Document, pairs: int) -> int:
    start, gain = document["starting_score"], document["score_per_match"]
    adds = [add for trigger in document["triggers"] for add in adds_of(trigger)]
    changes = [add["amount"] for add in adds if add["variable"] == "score"]
    is_steady = gain > 0 and not (changes or document["mismatch_penalty"])
    matches = pairs
    for trigger in filter(is_fixed, document["triggers"]):
        if trigger["comparison"] == "reaches" and outcome_of(document, trigger["scene"]):
            goal = threshold(trigger, document, pairs)
            if trigger["variable"] == "matches" and goal:
                matches = min(matches, goal)
            elif trigger["variable"] == "score" and is_steady and goal > start:
                matches = min(matches, -((start - goal) // gain))
    return start + matches * gain + sum(amount for amount in changes if amount > 0)


def _score(prize: Prize, variants: list[Document]) -> str:
    if prize.min_score is None:
        return ""
    highest = min(map(highest_score, variants))
    if prize.min_score <= highest:
        return ""
    where = " in one variant" * (prize.min_score <= max(map(highest_score, variants)))
    return (
        f"Nobody can win “{prize}”{where}: it needs a score of {prize.min_score:,}, "
        f"and a round gives {highest:,} at most. Lower it on the Prizes tab."
    )


def _hidden(prize: Prize, earlier: list[Prize]) -> str:
    """Passes two prizes for every win with one score: the second is meant to follow the first."""
    if prize.award == Prize.Way.DRAW or prize.awarded >= prize.quantity:
        return ""
    for other in earlier:
        is_open = other.award == Prize.Way.EVERY_WIN and other.awarded < other.quantity
        follows = prize.award == other.award and _floor(prize) == _floor(other)
        if is_open and _floor(other) <= _floor(prize) and not follows:
            return (
                f"Nobody wins “{prize}” until “{other}” has run out, since that comes first and "
                f"takes the same wins. Move “{prize}” above it on the Prizes tab."
            )
    return ""


def _floor(prize: Prize) -> float:
    return prize.min_score or -inf


def _codes(prize: Prize) -> str:
    wanted = prize.quantity - prize.awarded
    if not prize.has_codes or prize.unused_codes >= wanted:
        return ""
    if not (prize.unused_codes or prize.awarded):
        return f"Nobody can win “{prize}” until it has codes. Add {wanted:,} on the Codes tab."
    return (
        f"“{prize}” has codes for {prize.unused_codes:,} of the {wanted:,} still to be won, "
        "and is out when they are. Add more on the Codes tab."
    )
