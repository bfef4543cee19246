"""The settings that decide how a game plays. Their defaults are Classic's."""

from typing import get_args

from django.core.exceptions import ValidationError
from django.db import models

from builder.games.models.fields import NumberField, between
from player.document import Animation

MAX_TILES = 100
MAX_MOVES = 999
MAX_POINTS = 1_000_000

COLUMNS = between(1, 10, "Use 1 to 6 columns, or up to 10 above 12 tiles.")
ANIMATIONS = [(name, name.title()) for name in get_args(Animation)]


def validate_even(tiles: int) -> None:
    if tiles % 2 and 2 < tiles < MAX_TILES:
        raise ValidationError(f"Tiles come in pairs: use {tiles - 1} or {tiles + 1}.")


class PlaySettings(models.Model):
    tiles = models.IntegerField(
        "Number of Tiles",
        default=6,
        validators=[*between(2, MAX_TILES), validate_even],
        help_text="An even number: each item makes two tiles.",
    )
    columns_portrait = models.IntegerField(
        "Columns in portrait",
        default=2,
        validators=COLUMNS,
        help_text="In a tall frame. More than 6 needs over 12 tiles.",
    )
    columns_landscape = models.IntegerField(
        "Columns in landscape",
        default=2,
        validators=COLUMNS,
        help_text="In a wide frame. More than 6 needs over 12 tiles.",
    )
    tile_size = NumberField(
        "Tile Size (%)",
        default=50,
        validators=between(0.1, 100),
        help_text="A card's share of the play area's shorter side, lowered until the board fits.",
    )
    flip_speed = NumberField(
        "Flip Speed (seconds)",
        default=0.25,
        validators=between(0, 5),
        help_text="How long a card takes to turn.",
    )
    reveal_time = NumberField(
        "Reveal Time (seconds)",
        default=0.5,
        validators=between(0, 10),
        help_text="How long a wrong pair stays up after it has turned.",
    )
    right_match_animation = models.CharField(
        "Right Match Animation",
        max_length=10,
        choices=ANIMATIONS,
        default="pulse",
        help_text="What a matching pair does.",
    )
    wrong_match_animation = models.CharField(
        "Wrong Match Animation",
        max_length=10,
        choices=ANIMATIONS,
        default="shake",
        help_text="What a wrong pair does before it turns back.",
    )
    starting_score = models.IntegerField(
        "Starting Score",
        default=0,
        validators=between(0, MAX_POINTS),
        help_text="The score before the first move.",
    )
    score_per_match = models.IntegerField(
        "Score Per Match",
        default=33,
        validators=between(0, MAX_POINTS),
        help_text="Added for each pair found.",
    )
    starting_moves = models.IntegerField(
        "Starting Moves",
        default=10,
        null=True,
        blank=True,
        validators=between(1, MAX_MOVES),
        help_text="Every two flips use one. Empty means unlimited.",
    )

    class Meta:
        abstract = True

    def column_errors(self) -> dict[str, str]:
        return {
            name: "Up to 12 tiles can have 6 columns at most. Use fewer columns or more tiles."
            for name in ("columns_portrait", "columns_landscape")
            if self.tiles <= 12 and 6 < getattr(self, name) <= 10
        }
