"""Follows a round without its cards, for the checks and the simulation of a game with actions."""

from typing import NamedTuple

from player.rules import Settings, Trigger, outcome_of, threshold
from player.rules.deal import Face
from player.rules.firing import fire
from player.rules.settings import Add, Variable, milliseconds
from player.rules.triggers import Variables, variables_of


class Position(NamedTuple):
    score: int
    moves: int | None
    matches: int
    errors: int
    time: int  # in milliseconds
    armed: frozenset[int]

    def variables(self) -> Variables:
        return variables_of(self.score, self.moves, self.matches, self.errors, self.time)


class Step(NamedTuple):
    position: Position
    fired: list[int]
    ender: int | None  # the trigger whose scene opens


def adds_of(trigger: Trigger) -> list[Add]:
    return [action for action in trigger.get("actions", ()) if action["type"] == "add"]


def decides(settings: Settings, trigger: Trigger) -> bool:
    """Says whether the trigger can change how a round goes."""
    return bool(outcome_of(settings, trigger["scene"]) or adds_of(trigger))


def is_fixed(trigger: Trigger) -> bool:
    """Says whether the trigger only waits for a counter: it has no condition, and adds nothing."""
    return not (adds_of(trigger) or trigger.get("only_if") or trigger["variable"] == "item")


class Course:
    """The rules of one board, as steps from one position to the next."""

    def __init__(self, settings: Settings, pairs: int) -> None:
        self.settings, self.pairs, self.triggers = settings, pairs, settings["triggers"]
        self.gain, self.penalty = settings["score_per_match"], settings.get("mismatch_penalty", 0)
        self.lock = milliseconds(settings["flip_speed"]) + milliseconds(settings["reveal_time"])
        self.items = {int(t["value"] or 0) - 1 for t in self.triggers if t["variable"] == "item"}
        self.alarms = sorted(second * 1000 for second in self.values("time") if second)

    def values(self, variable: Variable) -> set[int]:
        """Gives the values of a variable that triggers wait for, apart from "every pair found"."""
        return {
            threshold(trigger, self.settings, self.pairs)
            for trigger in self.triggers
            if trigger["variable"] == variable and trigger["basis"] != "every_pair"
        }

    def bounds(self, variable: Variable) -> set[int]:
        """Gives the values of a rising variable at which a condition starts or stops holding."""
        conditions = [each for trigger in self.triggers if (each := trigger.get("only_if"))]
        return {
            bound
            for each in conditions
            if each["variable"] == variable
            for bound in (each.get("at_least", 0), each.get("at_most", -1) + 1)
        }

    def start(self, moves: int | None) -> Position:
        armed = frozenset(range(len(self.triggers)))
        return Position(self.settings["starting_score"], moves, 0, 0, 0, armed)

    def move(self, position: Position, found: Face | None) -> Step:
        """Makes a move that finds a pair with this face, or (None) an error."""
        score, moves, matches, errors, time, armed = position
        moves = None if moves is None else moves - 1
        if found is None:
            after = Position(max(0, score - self.penalty), moves, matches, errors + 1, time, armed)
        else:
            after = Position(score + self.gain, moves, matches + 1, errors, time, armed)
        return self._settle(position, after, found or ())

    def wait(self, position: Position, until: int) -> Step:
        """Lets the clock run, and stops at each alarm on the way."""
        fired: list[int] = []
        for alarm in self.alarms:
            if position.time < alarm <= until:
                position, due, ender = self._settle(position, position._replace(time=alarm), ())
                fired += due
                if ender is not None:
                    return Step(position, fired, ender)
        return Step(position._replace(time=until), fired, None)

    def wins(self, ender: int) -> bool:
        return outcome_of(self.settings, self.triggers[ender]["scene"]) == "won"

    def _settle(self, before: Position, after: Position, found: Face) -> Step:
        fired, now, ender = fire(
            self.settings, self.pairs, after.armed, before.variables(), after.variables(), found
        )
        if fired:
            armed = after.armed.difference(fired)
            after = after._replace(score=now["score"] or 0, moves=now["moves"], armed=armed)
        return Step(after, fired, ender)
