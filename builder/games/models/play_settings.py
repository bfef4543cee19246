"""The settings that decide how a game plays. Their defaults are Classic's."""

from typing import Any, get_args

from django.core.exceptions import ValidationError
from django.db import models

from builder.games.models.fields import between
from builder.games.models.kinds import choice, limit, number, setting, whole_number
from player.document import Animation
from player.releases.facts import CORE

MAX_TILES = 100
MAX_MOVES = 999
MAX_POINTS = 1_000_000

COLUMNS = between(1, 10, "Use 1 to 6 columns, or up to 10 above 12 tiles.")
ANIMATIONS = {name: name.title() for name in get_args(Animation)}


def validate_even(tiles: int) -> None:
    if tiles % 2 and 2 < tiles < MAX_TILES:
        raise ValidationError(f"Tiles come in pairs: use {tiles - 1} or {tiles + 1}.")


def _columns(label: str, where: str) -> "models.IntegerField[Any, int]":
    hint = f"{where} More than 6 needs over 12 tiles."
    return setting(
        models.IntegerField(label, help_text=hint, default=2, validators=COLUMNS), read_by=CORE
    )


class PlaySettings(models.Model):
    tiles = setting(
        models.IntegerField(
            "Number of Tiles",
            default=6,
            validators=[*between(2, MAX_TILES), validate_even],
            help_text="An even number: each item makes two tiles.",
        ),
        read_by=CORE,
    )
    columns_portrait = _columns("Columns in portrait", "In a tall frame.")
    columns_landscape = _columns("Columns in landscape", "In a wide frame.")
    tile_size = number(
        "Tile Size (%)",
        "A card's share of the play area's shorter side, lowered until the board fits.",
        (0.1, 100),
        50,
        read_by=("preview",),
    )
    flip_speed = number(
        "Flip Speed (seconds)", "How long a card takes to turn.", (0, 5), 0.25, read_by=CORE
    )
    reveal_time = number(
        "Reveal Time (seconds)",
        "How long a wrong pair stays up after it has turned.",
        (0, 10),
        0.5,
        read_by=CORE,
    )
    right_match_animation = choice(
        "Right Match Animation", "What a matching pair does.", ANIMATIONS, "pulse", read_by=CORE
    )
    wrong_match_animation = choice(
        "Wrong Match Animation",
        "What a wrong pair does before it turns back.",
        ANIMATIONS,
        "shake",
        read_by=CORE,
    )
    starting_score = whole_number(
        "Starting Score", "The score before the first move.", (0, MAX_POINTS), 0, read_by=CORE
    )
    score_per_match = whole_number(
        "Score Per Match", "Added for each pair found.", (0, MAX_POINTS), 33, read_by=CORE
    )
    starting_moves = limit(
        "Starting Moves",
        "Every two flips use one. Empty means unlimited.",
        MAX_MOVES,
        10,
        read_by=CORE,
    )

    class Meta:
        abstract = True

    def column_errors(self) -> dict[str, str]:
        return {
            name: "Up to 12 tiles can have 6 columns at most. Use fewer columns or more tiles."
            for name in ("columns_portrait", "columns_landscape")
            if self.tiles <= 12 and 6 < getattr(self, name) <= 10
        }
