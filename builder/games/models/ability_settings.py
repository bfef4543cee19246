"""The abilities that the other presets switch on. Any game can use any of them."""

import re
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from builder.games.models.fields import ColourField, NumberField, between
from builder.games.models.play_settings import MAX_POINTS

MAX_LEVELS = 30


def parse_levels(text: str) -> list[list[int]]:
    """“4×4, 6x4” gives [[4, 4], [4, 6]]: each board's short side, then its long side."""
    boards = re.findall(r"[^\s,;]+", re.sub(r"\s*[x×*]\s*", "×", text.lower()))
    if len(boards) > MAX_LEVELS:
        raise ValidationError(f"Use {MAX_LEVELS} levels at most.")
    return [_sides(board) for board in boards]


def validate_levels(text: str) -> None:
    parse_levels(text)


def _sides(board: str) -> list[int]:
    if not re.fullmatch("(10|[1-9])×(10|[1-9])", board):
        raise ValidationError(f"“{board}” is not a board. Write it like 4×6, with sides up to 10.")
    short, long = sorted(map(int, board.split("×")))
    if short * long % 2:
        raise ValidationError(f"{board} has an odd number of tiles. Make one side even.")
    return [short, long]


def _switch(label: str, help_text: str, default: bool = False) -> "models.BooleanField[Any, bool]":
    return models.BooleanField(label, default=default, help_text=help_text)


def _choices(**labels: str) -> list[tuple[str, str]]:
    return list(labels.items())


class AbilitySettings(models.Model):
    level_mode = models.CharField(
        "Boards",
        max_length=10,
        choices=_choices(single="One board", list="A list of levels", endless="Endless levels"),
        default="single",
        help_text="Endless levels grow from 16 tiles to 100.",
    )
    levels = models.CharField(
        max_length=300,
        blank=True,
        validators=[validate_levels],
        help_text="Each level's board, in order, like 4×4, 4×6, 6×6.",
    )
    fill_with_symbols = _switch(
        "Fill up with symbols", "Where a board needs more faces than you have items."
    )
    patterns = _switch(
        "Faces are patterns", "A face is a row of icons, one longer every ten levels, up to nine."
    )
    preview_time = NumberField(
        "Opening preview (seconds)",
        default=0,
        validators=between(0, 30),
        help_text="All cards show for this long after a tap on Start.",
    )
    mismatch_penalty = models.IntegerField(
        "Penalty per mismatch",
        default=0,
        validators=between(0, MAX_POINTS),
        help_text="Taken from the score, which never falls below 0.",
    )
    tap_to_dismiss = _switch("Tap to dismiss", "A tap anywhere closes a wrong pair early.")
    matched_cards = models.CharField(
        max_length=10,
        choices=_choices(stay="Stay", fade="Fade", leave="Leave"),
        default="stay",
        help_text="What a pair does once it is found.",
    )
    matched_time = NumberField(
        "Fade or leave after (seconds)",
        default=0.5,
        validators=between(0, 10),
        help_text="How long a found pair shows first.",
    )
    show_score = _switch("Score counter", "Shows the score above the board.", default=True)
    show_errors = _switch("Errors counter", "Counts the mismatches above the board.")
    clock = models.CharField(
        max_length=10,
        choices=_choices(none="None", clock="Counts up", countdown="Counts down"),
        default="none",
        help_text="A countdown runs to the first Time trigger that opens a scene.",
    )
    floating_scores = _switch("Floating scores", "Each change of score floats up from its card.")
    coins = _switch("Coins", "Half the final score, added to a total kept in the browser.")
    move_classes = _switch("Move classes", "Counts moves as remembered, guess, forgot or miss.")
    allow_restart = _switch("Restart button", "Deals again at any moment.")
    allow_pause = _switch("Pause button", "Hides the board and freezes the game.")
    save_progress = _switch("Saved progress", "The browser keeps the level reached and best times.")
    leaderboard = _switch("Leaderboard", "Ranks wins by seconds plus a penalty for each error.")
    error_seconds = models.IntegerField(
        "Seconds added per error",
        default=10,
        validators=between(0, 600),
        help_text="In the leaderboard's result.",
    )
    plain_back = _switch("Allow a plain back", "Without an Item Background, use the brand colour.")
    right_match_colour = ColourField("Flash on a match", blank=True, help_text="Empty: none.")
    wrong_match_colour = ColourField("Flash on a mismatch", blank=True, help_text="Empty: none.")
    matched_colour = ColourField("Matched card colour", blank=True, help_text="Empty: unchanged.")

    class Meta:
        abstract = True

    def level_errors(self) -> dict[str, str]:
        if self.level_mode == "list" and not self.levels.strip(" ,;"):
            return {"levels": "List at least one board, like 4×4."}
        return {}
