"""Works out which triggers a move or the clock fires, what they add, and which scene opens."""

from __future__ import annotations  # or each call of `fire` would evaluate its inner functions'

from collections.abc import Collection
from typing import NamedTuple

from player.rules.deal import Face
from player.rules.settings import Outcome, Settings, outcome_of
from player.rules.triggers import Variables, crossed, holds, still_past


class Firing(NamedTuple):
    fired: list[int]  # places in the list of triggers, in the order in which they fell due
    variables: Variables  # after every `add`
    ender: int | None = None  # the place of the trigger whose scene opens


def fire(
    settings: Settings,
    pairs: int,
    armed: Collection[int],
    before: Variables,
    after: Variables,
    matched: Face = (),
) -> Firing:
    """Settles one change of the variables. `matched` is the face of the pair that it found."""
    triggers = settings["triggers"]
    due: list[int] = []

    def falling_due(old: Variables, new: Variables, face: Face = ()) -> list[int]:
        return [
            place
            for place in armed
            if crossed(triggers[place], settings, pairs, old, new, face)
            and holds(triggers[place], new)
        ]

    def outcome(place: int) -> Outcome | None:
        return outcome_of(settings, triggers[place]["scene"])

    def run_adds(place: int) -> list[int]:
        """Does a trigger's adding, and lists the triggers whose value that crosses."""
        nonlocal after
        crossings = []
        for action in triggers[place].get("actions", ()):
            if action["type"] == "add" and (value := after[action["variable"]]) is not None:
                old, after = after, {**after, action["variable"]: max(0, value + action["amount"])}
                crossings += falling_due(old, after)
        return crossings

    if not (crossings := falling_due(before, after, matched)):
        return Firing([], after)
    while wave := sorted(set(crossings).difference(due)):
        due += wave
        crossings = [each for place in wave if outcome(place) != "lost" for each in run_adds(place)]
    wins = [place for place in due if outcome(place) == "won"]
    # A losing trigger gives way to a win, and stays armed if an `add` has taken its value back.
    losses = [
        place
        for place in sorted(due)
        if not wins
        and outcome(place) == "lost"
        and still_past(triggers[place], settings, pairs, after)
    ]
    for place in losses:
        run_adds(place)  # the round is lost by now, so what this crosses is not due
    fired = [place for place in due if outcome(place) != "lost" or place in losses]
    return Firing(fired, after, next(iter(wins or losses), None))
