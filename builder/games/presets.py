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


BIG_BOARDS = {"starting_moves": None, "fill_with_symbols": True}
LEVEL_CLEARED = {"headline": "Cleared!", "text": ""}


@dataclass(frozen=True)
class Preset:
    title: str
    summary: str
    triggers: list[dict[str, Any]]
    settings: dict[str, Any] = field(default_factory=dict)  # where it differs from Classic
    scenes: dict[str, dict[str, str]] = field(default_factory=dict)  # where they differ from SCENES


def _lose(name: str, variable: str, comparison: str, value: float, **more: str) -> dict[str, Any]:
    when = {"variable": variable, "comparison": comparison, "value": value, **more}
    return {"name": name, "scene": "retry", **when}


PRESETS = {
    "classic": Preset(
        "Classic",
        "A quick round with limited moves. The one to pick for an ad.",
        triggers=[WIN, _lose("Out of moves", "moves", "drops_to", 0)],
    ),
    "ranked": Preset(
        "Ranked",
        "Five boards against the clock, with a public leaderboard.",
        triggers=[WIN, _lose("Too many errors", "errors", "reaches", 2.5, basis="per_pair")],
        settings={
            **BIG_BOARDS,
            "level_mode": "list",
            "levels": "4×4, 4×6, 4×8, 6×6, 6×8",
            "show_score": False,
            "show_errors": True,
            "clock": "clock",
            "allow_restart": True,
            "leaderboard": True,
        },
        scenes={"end_card": LEVEL_CLEARED, "retry": {"headline": "Too many misses"}},
    ),
    "endless": Preset(
        "Endless",
        "Boards and patterns that grow level by level. Progress is saved.",
        triggers=[WIN],
        settings={
            **BIG_BOARDS,
            "level_mode": "endless",
            "patterns": True,
            "reveal_time": 3,
            "tap_to_dismiss": True,
            "show_score": False,
            "clock": "clock",
            "move_classes": True,
            "save_progress": True,
            "plain_back": True,
            "brand_colour": "#2563c9",
            "background_colour": "#f1f5fb",
            "card_colour": "#ecd9b8",
            "right_match_colour": "#22a559",
            "wrong_match_colour": "#dc3545",
            "matched_colour": "#d4d7dc",
        },
        scenes={"end_card": LEVEL_CLEARED},
    ),
    "memorise": Preset(
        "Memorise",
        "See every card for five seconds, then find the pairs. With coins and sound.",
        triggers=[WIN, _lose("Out of points", "score", "drops_to", 0)],
        settings={
            **BIG_BOARDS,
            "tiles": 20,
            "columns_portrait": 4,
            "columns_landscape": 5,
            "show_intro": True,
            "preview_time": 5,
            "reveal_time": 1.5,
            "matched_cards": "leave",
            "matched_time": 1.5,
            "starting_score": 100,
            "score_per_match": 100,
            "mismatch_penalty": 50,
            "floating_scores": True,
            "coins": True,
            "allow_pause": True,
            "sound": True,
            "music": True,
        },
        scenes={
            "intro": {"headline": "Look closely", "text": "The cards show once. Remember them."},
            "retry": {"headline": "Out of points"},
        },
    ),
}
