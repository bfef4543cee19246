"""Game styles. A preset is data: it fills in defaults, and nothing else asks which one it was."""

from dataclasses import dataclass, field
from typing import Any

WIN = {"name": "Win", "variable": "score", "basis": "every_pair", "scene": "end_card"}

SCENES = {
    "intro": {
        "headline": "Find the pairs",
        "text": "Turn two cards at a time, and match them all.",
        "button": "Play",
    },
    "end_card": {
        "headline": "You found them all!",
        "text": "You scored {score}.",
        "button": "Shop now",
    },
    "retry": {
        "headline": "So close!",
        "text": "Shuffle the cards and have another go.",
        "button": "Try again",
    },
    "coming_soon": {"headline": "Coming soon", "text": "This game opens shortly. Come back then."},
    "ended": {"headline": "This game has ended", "text": "Thank you for playing."},
}


@dataclass(frozen=True)
class Preset:
    title: str
    summary: str
    triggers: list[dict[str, Any]]
    settings: dict[str, Any] = field(default_factory=dict)  # where it differs from Classic


def _lose(name: str, variable: str, comparison: str, value: float, **more: str) -> dict[str, Any]:
    when = {"variable": variable, "comparison": comparison, "value": value, **more}
    return {"name": name, "scene": "retry", **when}


PRESETS = {
    "classic": Preset(
        "Classic",
        "A quick round with limited moves. The one to pick for an ad.",
        triggers=[WIN, _lose("Out of moves", "moves", "drops_to", 0)],
    ),
}
