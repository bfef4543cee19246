"""Checks that a round can be won, that it always ends in a scene, and that triggers can fire."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from django.template.defaultfilters import pluralize

from builder.games.checks.boards import boards
from builder.games.checks.finding import Finding, Fix
from builder.games.checks.idleness import has_wrong_direction, why_idle
from builder.games.checks.reach import MAX_TRIES, Reach
from builder.games.checks.reach_with_actions import explore
from builder.games.models.play_settings import MAX_MOVES
from builder.games.models.trigger import MAX_TRIGGERS
from player.rules import Settings, last_level, outcome_of, threshold

EVERY_PAIR = {"comparison": "reaches", "basis": "every_pair", "value": None}
WIN = {"name": "Win", "variable": "score", **EVERY_PAIR, "scene": "end_card"}
OUT_OF_MOVES = {
    "name": "Out of moves",
    "variable": "moves",
    "comparison": "drops_to",
    "basis": "number",
    "value": 0,
    "scene": "retry",
}


def check(settings: Settings) -> Iterator[Finding]:
    endings = _Endings(settings)
    errors = [*endings.no_win(), *endings.no_scene()]
    yield from errors
    yield from endings.early_wins()
    yield from endings.overruled_scenes()
    # A win that is out of reach also cannot fire. Skip it, so that one cause gets one finding.
    yield from endings.idle_triggers(skip=endings.wins if errors else [])
    if not endings.wins and not errors:
        yield Finding(
            "warning",
            "triggers",
            "Nothing opens the end card, so nobody wins or sees it. Add a trigger that opens it.",
            endings.add_win(),
        )


class _Endings:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.triggers = settings, settings["triggers"]
        self.outcomes = [outcome_of(settings, trigger["scene"]) for trigger in self.triggers]
        self.wins = [index for index, outcome in enumerate(self.outcomes) if outcome == "won"]
        self.levels = {board.pairs: level for board, level in reversed(boards(settings).items())}
        self.tries = MAX_TRIES // len(self.levels)
        self.reaches = {p: explore(settings, p, self.tries) for p in sorted(self.levels)}

    def no_win(self) -> Iterator[Finding]:
        """Reports a board that nobody can win. If it can be cleared, `no_scene` reports it."""
        for pairs, reach in self.reaches.items():
            if not self.wins or self._won(reach) or reach.stuck_cleared or not reach.complete:
                continue
            where, moves, win = self._where(pairs), self.settings["starting_moves"], self.wins[0]
            if moves and (fix := self._pick_fix(pairs, self._won, self._more_moves())):
                yield Finding(
                    "error",
                    "starting_moves",
                    f"Nobody can win{where}: with {moves} move{pluralize(moves)}, even perfect "
                    f"play runs out before {self._name(win)} fires. Raise Starting Moves.",
                    fix,
                )
            else:
                yield Finding(
                    "error",
                    f"triggers.{win}",
                    f"Nobody can win{where}: {self._name(win)} can never fire, as "
                    f"{self._why_idle(win, pairs)}. Change its value, or what ends the round.",
                    self._pick_fix(pairs, self._won, self._on_every_pair(win)),
                )
            return

    def no_scene(self) -> Iterator[Finding]:
        if pairs := next((p for p, r in self.reaches.items() if r.stuck_cleared), 0):
            yield self._cleared_with_no_scene(pairs)
        if any(reach.stuck_without_moves for reach in self.reaches.values()):
            yield Finding(
                "error",
                "starting_moves",
                "A round can end with no scene: nothing happens when the moves run out. "
                "Add the trigger “Moves drops to 0”, or empty Starting Moves.",
                self._add("Open Retry when the moves run out", OUT_OF_MOVES),
            )

    def early_wins(self) -> Iterator[Finding]:
        for win in filter(self._counts_pairs, self.wins):
            for pairs, reach in self.reaches.items():
                if (found := reach.fired.get(win, pairs)) < pairs:
                    yield Finding(
                        "warning",
                        f"triggers.{win}",
                        f"{self._name(win)} wins the round after only {found} of {pairs} "
                        f"pairs{self._where(pairs)}. Use “every pair found” to play to the end.",
                        self._on_every_pair(win)[0],
                    )
                    break

    def idle_triggers(self, skip: list[int]) -> Iterator[Finding]:
        reaches, pairs = self.reaches.values(), max(self.reaches)
        if not all(reach.complete for reach in reaches):
            return
        for index in range(len(self.triggers)):
            if index not in skip and not any(index in reach.fired for reach in reaches):
                yield Finding(
                    "warning",
                    f"triggers.{index}",
                    f"{self._name(index)} can never fire, as {self._why_idle(index, pairs)}. "
                    "Change it or remove it.",
                    self._fix_for_idle(index, pairs),
                )

    def overruled_scenes(self) -> Iterator[Finding]:
        """Reports a scene that never opens, as its trigger always fires with an earlier one."""
        reaches = self.reaches.values()
        if not all(reach.complete for reach in reaches):
            return
        opened = {self.triggers[index]["scene"] for reach in reaches for index in reach.enders}
        for index in sorted({index for reach in reaches for index in reach.fired}):
            if self.outcomes[index] and self.triggers[index]["scene"] not in opened:
                yield Finding(
                    "warning",
                    f"triggers.{index}",
                    f"{self._name(index)} never opens its scene, as an earlier trigger ends the "
                    "round at the same moment. Move it up the list.",
                )

    def add_win(self) -> Fix | None:
        return self._add("Open the end card when every pair is found", WIN)

    def _add(self, label: str, trigger: dict[str, Any]) -> Fix | None:
        index = len(self.triggers)
        return _edit(label, index, trigger) if index < MAX_TRIGGERS else None

    def _cleared_with_no_scene(self, pairs: int) -> Finding:
        start = f"A round can end with no scene{self._where(pairs)}:"
        certain = [win for win in self.wins if not self.triggers[win].get("only_if")]
        for win in filter(self._counts_pairs, certain):
            if win in self.reaches[pairs].fired:
                cause = f"every pair can be found without {self._name(win)} firing"
            else:
                cause = f"{self._name(win)} cannot fire, as {self._why_idle(win, pairs)}"
            message = f"{start} {cause}. Use “every pair found” as its value."
            return Finding("error", f"triggers.{win}", message, self._on_every_pair(win)[0])
        cause = "nothing happens when the last pair is found"
        if certain != self.wins:
            cause += " and no winning trigger's condition holds"
        message = f"{start} {cause}. Add a trigger that opens the end card."
        return Finding("error", "triggers", message, self.add_win())

    def _why_idle(self, index: int, pairs: int) -> str:
        return why_idle(self.settings, self.triggers[index], pairs)

    def _fix_for_idle(self, index: int, pairs: int) -> Fix | None:
        trigger, fixes = self.triggers[index], []
        if has_wrong_direction(self.settings, trigger):
            other = "drops_to" if trigger["comparison"] == "reaches" else "reaches"
            fixes.append(_edit(f"Use “{other.replace('_', ' ')}”", index, {"comparison": other}))
        if trigger["variable"] == "moves" and self.settings["starting_moves"] is None:
            fixes += self._more_moves()
        if self._counts_pairs(index) and self.outcomes[index] != "lost":
            fixes += self._on_every_pair(index)
        return self._pick_fix(pairs, lambda reach: index in reach.fired, fixes)

    def _more_moves(self) -> list[Fix]:
        pairs = max(self.levels)
        kept = [
            threshold(t, self.settings, pairs) for t in self.triggers if t["variable"] == "moves"
        ]
        moves = min(MAX_MOVES, max(10, 3 * pairs) + max(kept, default=0))
        return [Fix(f"Allow {moves} moves", {"starting_moves": moves})]

    def _on_every_pair(self, index: int) -> list[Fix]:
        variable = self.triggers[index]["variable"] if self._counts_pairs(index) else "score"
        return [_edit("Use “every pair found”", index, {"variable": variable, **EVERY_PAIR})]

    def _pick_fix(self, pairs: int, cured: Callable[[Reach], bool], fixes: list[Fix]) -> Fix | None:
        """Tries each fix on a copy of the settings, and gives the first one that works."""
        for fix in fixes:
            settings: Any = {**self.settings, "triggers": deepcopy(self.triggers)}
            for path, value in fix.values.items():
                *part, name = path.split(".")
                (settings["triggers"][int(part[1])] if part else settings)[name] = value
            if cured(explore(settings, pairs, self.tries)):
                return fix
        return None

    def _won(self, reach: Reach) -> bool:
        return any(win in reach.fired for win in self.wins)

    def _counts_pairs(self, index: int) -> bool:
        return self.triggers[index]["variable"] in ("score", "matches")

    def _name(self, index: int) -> str:
        return f"“{self.triggers[index]['name']}”"

    def _where(self, pairs: int) -> str:
        return f" on level {self.levels[pairs]}" if last_level(self.settings) > 1 else ""


def _edit(label: str, index: int, values: dict[str, Any]) -> Fix:
    return Fix(label, {f"triggers.{index}.{name}": value for name, value in values.items()})
