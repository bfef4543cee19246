"""Decides when a trigger fires."""

import math
from collections.abc import Mapping

from player.rules.deal import Face
from player.rules.settings import Settings, Trigger, Variable

Variables = Mapping[Variable, int | None]


def variables_of(score: int, moves: int | None, matches: int, errors: int, time: int) -> Variables:
    """Gives the counters as triggers see them. `time` is in milliseconds."""
    seconds = time // 1000
    return {"score": score, "moves": moves, "matches": matches, "errors": errors, "time": seconds}


def threshold(trigger: Trigger, settings: Settings, pairs: int) -> int:
    """Gives the value that the trigger waits for, on a board with this many pairs."""
    if trigger["basis"] == "every_pair":
        if trigger["variable"] == "matches":
            return pairs
        return settings["starting_score"] + pairs * settings["score_per_match"]
    # This counts in whole hundredths, since 1.1 × 10 is a little over 11 in floating point.
    hundredths = int((trigger["value"] or 0) * 100 + 0.5)
    return -(-hundredths * (pairs if trigger["basis"] == "per_pair" else 1) // 100)


def crossed(
    trigger: Trigger,
    settings: Settings,
    pairs: int,
    before: Variables,
    after: Variables,
    matched: Face,
) -> bool:
    if trigger["variable"] == "item":  # a pattern counts for each item in it
        return (trigger["value"] or 0) - 1 in matched
    if trigger["basis"] == "every_pair":
        return before["matches"] != pairs and after["matches"] == pairs
    old, new = before[trigger["variable"]], after[trigger["variable"]]
    if old is None or new is None or old == new:  # None stands for unlimited moves
        return False
    value = threshold(trigger, settings, pairs)
    return old < value <= new if trigger["comparison"] == "reaches" else old > value >= new


def holds(trigger: Trigger, variables: Variables) -> bool:
    """Says whether the trigger's condition is met. Unlimited moves are more than any number."""
    if not (condition := trigger.get("only_if")):
        return True
    value = variables[condition["variable"]]
    least, most = condition.get("at_least", 0), condition.get("at_most", math.inf)
    return least <= (math.inf if value is None else value) <= most


def still_past(trigger: Trigger, settings: Settings, pairs: int, variables: Variables) -> bool:
    """Says whether a variable that crossed the trigger's value is still at or past it."""
    if trigger["variable"] == "item" or trigger["basis"] == "every_pair":
        return True
    past = (variables[trigger["variable"]] or 0) - threshold(trigger, settings, pairs)
    return past >= 0 if trigger["comparison"] == "reaches" else past <= 0


def is_plain(trigger: Trigger) -> bool:
    """Says whether the trigger has no action or condition, and watches no item."""
    return not (trigger.get("actions") or trigger.get("only_if") or trigger["variable"] == "item")
