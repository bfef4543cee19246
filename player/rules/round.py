"""Plays one round: it takes the visitor's inputs, and records what they cause."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from player.rules.board import board_for
from player.rules.deal import Face, deal
from player.rules.dice import Dice
from player.rules.firing import fire
from player.rules.settings import Outcome, Settings, Trigger, milliseconds, outcome_of
from player.rules.triggers import Variables, threshold, variables_of

Input = tuple[int, str, int]  # milliseconds since the round began, kind, argument
Kind = Literal["match", "mismatch", "trigger", "end", "cta"]


class IllegalInput(Exception):
    """The rules do not allow this input, so no real game would have logged it."""


class Happening(NamedTuple):
    kind: Kind
    score: int
    moves: int | None
    outcome: Outcome | None
    trigger: Trigger | None = None


class Round:
    def __init__(self, settings: Settings, key: str, number: int, level: int) -> None:
        self.settings = settings
        self.cards = deal(settings, level, Dice(key, number))
        self.pairs = board_for(settings, level).pairs
        self.open: list[int] = []  # face up and unmatched
        self.matched: set[int] = set()
        self.score = settings["starting_score"]
        self.moves = settings["starting_moves"]
        self.matches = 0
        self.errors = 0
        self.time = 0  # milliseconds since the first flip
        self.outcome: Outcome | None = None
        self.scene: str | None = None  # the scene that shows the outcome
        self.started = False
        self.paused = False
        self.happenings: list[Happening] = []
        # Milliseconds until the opening preview, or a wrong pair, starts to close.
        self.wait = milliseconds(settings.get("preview_time", 0))
        self._at = 0
        self._alarms = [  # milliseconds
            threshold(trigger, settings, self.pairs) * 1000
            for trigger in settings["triggers"]
            if trigger["variable"] == "time"
        ]
        self._armed = list(range(len(settings["triggers"])))  # places in the list

    def apply(self, at: int, kind: str, card: int = 0) -> None:
        if at < self._at:
            raise IllegalInput("time runs backwards")
        was_over = self.outcome is not None
        self._advance(at)
        if kind == "cta":
            self._note("cta")
        elif was_over:
            raise IllegalInput("the round is over")
        elif self.outcome or kind == "tick":
            pass  # time ran out before this input, or the input only lets time pass
        elif kind == "flip":
            self._flip(card)
        elif kind == "dismiss":
            self._dismiss()
        elif kind == ("resume" if self.paused else "pause"):
            self.paused = not self.paused
        else:
            raise IllegalInput(f"cannot {kind} now")

    def _advance(self, at: int) -> None:
        passed, self._at = at - self._at, at
        if not self.paused:
            self.wait = max(0, self.wait - passed)
        if len(self.open) == 2 and not self.wait:
            self.open = []
        # The clock runs through a pause if results are ranked, so a pause buys no thinking time.
        if self.started and (not self.paused or self.settings.get("leaderboard")):
            self._run_clock(self.time + passed)

    def _run_clock(self, until: int) -> None:
        """Runs the clock, stopping at each time trigger so that they fire in order after a gap."""
        if not (self._alarms or self.outcome):
            self.time = until  # no other trigger watches the clock
        while not self.outcome and self.time < until:
            before = self._variables()
            self.time = min([until, *(alarm for alarm in self._alarms if alarm > self.time)])
            if self.time // 1000 != before["time"]:
                self._fire(before)

    def _flip(self, card: int) -> None:
        if self.paused or self.wait:
            raise IllegalInput("the board is locked")
        if self.moves == 0:
            raise IllegalInput("no moves are left")
        if not 0 <= card < len(self.cards) or card in self.open or card in self.matched:
            raise IllegalInput("that card is not face down")
        self.started = True
        self.open.append(card)
        if len(self.open) == 2:
            self._settle_move(*self.open)

    def _dismiss(self) -> None:
        if self.paused or len(self.open) < 2 or not self.settings.get("tap_to_dismiss"):
            raise IllegalInput("there is nothing to dismiss")
        self.open, self.wait = [], 0

    def _settle_move(self, first: int, second: int) -> None:
        before, settings = self._variables(), self.settings
        if self.moves is not None:
            self.moves -= 1
        found = self.cards[first].face if self.cards[first].face == self.cards[second].face else ()
        if found:
            self.matched.update(self.open)
            self.open = []
            self.matches += 1
            self.score += settings["score_per_match"]
            self._note("match")
        else:
            self.errors += 1
            self.score = max(0, self.score - settings.get("mismatch_penalty", 0))
            self.wait = milliseconds(settings["flip_speed"]) + milliseconds(settings["reveal_time"])
            self._note("mismatch")
        self._fire(before, found)

    def _fire(self, before: Variables, found: Face = ()) -> None:
        settings, triggers = self.settings, self.settings["triggers"]
        fired, after, ender = fire(
            settings, self.pairs, self._armed, before, self._variables(), found
        )
        self.score, self.moves = after["score"] or 0, after["moves"]
        if ender is not None:
            self.scene = triggers[ender]["scene"]
            self.outcome = outcome_of(settings, self.scene)
        for place in fired:
            self._armed.remove(place)
            self._note("trigger", triggers[place])
        if self.outcome:
            self._note("end")

    def _variables(self) -> Variables:
        return variables_of(self.score, self.moves, self.matches, self.errors, self.time)

    def _note(self, kind: Kind, trigger: Trigger | None = None) -> None:
        self.happenings.append(Happening(kind, self.score, self.moves, self.outcome, trigger))


def replay(settings: Settings, key: str, number: int, level: int, inputs: Iterable[Input]) -> Round:
    played = Round(settings, key, number, level)
    for position, (at, kind, card) in enumerate(inputs, 1):
        try:
            played.apply(at, kind, card)
        except IllegalInput as error:
            raise IllegalInput(f"Input {position} is impossible: {error}.") from None
    return played
