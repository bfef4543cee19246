"""Checks the size of the cards on a phone, with the sums of the runtime's styles."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from builder.games.checks.boards import crowded_board
from builder.games.checks.finding import Finding, Fix
from player.document import Document
from player.page.theme import SHAPES
from player.rules import Board

PHONE = {"portrait": (390, 844), "landscape": (844, 390)}
REM = 390 / 24
HUD = {"portrait": 3.22 * REM, "landscape": 2.02 * REM}
CTA = {"portrait": 2.65 * REM, "landscape": 2.05 * REM}
GAP = 0.08
FINGER = 44
WASTE = 1.75  # other columns must make the cards this many times larger to be worth a warning


class Grid(NamedTuple):
    side: int  # a card's shorter one, in pixels
    width: float
    height: float


def check(document: Document) -> Iterator[Finding]:
    if any(layer["type"] == "board" for layer in document["layers"].get("game", [])):
        return  # the board's own box decides, and is checked with the other layers
    for orientation in PHONE:
        if finding := _check_board(document, crowded_board(document), orientation):
            yield finding


def board_room(document: Document, orientation: str) -> tuple[float, int, int]:
    """Gives the top, width and height of what the automatic layout leaves for cards on a phone."""
    width, height = PHONE[orientation]
    top = 0.04 * height + HUD[orientation]
    taken = top + 0.025 * height + small_print_height(document, width)
    if document["always_show_cta"]:
        taken += 0.015 * height + CTA[orientation]
    return top, round(width - 1.4 * REM), round(height - taken)


def grid_of(
    document: Document, area: tuple[float, float], tiles: int, columns: int, size: float = 0
) -> Grid:
    """Fits the cards into an area, at the game's Tile Size unless another `size` is given."""
    wide, tall = SHAPES[document["card_shape"]]
    columns = min(columns, tiles)
    rows = math.ceil(tiles / columns)
    wanted = min(area) * (size or document["tile_size"]) / 100
    longer = min(wanted, area[0] / columns / (wide + GAP), area[1] / rows / (tall + GAP))
    side = max(1, round(longer * min(wide, tall)))
    return Grid(side, columns * longer * (wide + GAP), rows * longer * (tall + GAP))


def card_side(document: Document, orientation: str, tiles: int, columns: int, size: float) -> int:
    """Works out the length of a card's shorter side on a phone, in pixels."""
    return grid_of(document, board_room(document, orientation)[1:], tiles, columns, size).side


def _check_board(document: Document, board: Board, orientation: str) -> Finding | None:
    def side(columns: int, size: float) -> int:
        return card_side(document, orientation, board.tiles, columns, size)

    def best(size: float) -> int:
        # Full rows look better, and are worth a slightly smaller card.
        def merit(n: int) -> tuple[bool, float]:
            return side(n, size) >= FINGER, side(n, size) * (0.85 if board.tiles % n else 1)

        return max(choices, key=merit)

    setting, size = f"columns_{orientation}", document["tile_size"]
    columns: int = getattr(board, setting)
    free = document.get("level_mode", "single") == "single"
    choices = range(1, min(board.tiles, 10 if board.tiles > 12 else 6) + 1) if free else [columns]
    now, better = side(columns, size), best(size)
    fix = _use_columns(orientation, better)
    use = fix.label
    if now >= FINGER:
        if side(better, size) < WASTE * now:
            even = [
                n for n in choices if n > 1 and board.tiles % n == 0 and side(n, size) >= FINGER
            ]
            if board.tiles % columns != 1 or not even:
                return None
            return _lone_card(orientation, max(even, key=lambda n: side(n, size)))
        message = (
            f"The board leaves most of a phone empty in {orientation}. "
            f"{use}, and the cards grow from {now} to {side(better, size)} px."
        )
        return Finding("warning", setting, message, fix)

    small = f"Cards are {now} px on a phone in {orientation}, and a finger needs {FINGER}."
    if side(better, size) >= FINGER:
        return Finding("warning", setting, f"{small} {use}.", fix)
    if side(better := best(50), 50) >= FINGER:
        fix = Fix("Make the cards larger", {"tile_size": 50})
        if side(columns, 50) < FINGER:
            fix.values[setting] = better
        return Finding("warning", "tile_size", f"{small} Raise Tile Size.", fix)
    return Finding("warning", "tiles" if free else "levels", f"{small} Use fewer tiles.")


def _use_columns(orientation: str, columns: int) -> Fix:
    label = f"Use {columns} column{'s' * (columns > 1)} in {orientation}"
    return Fix(label, {f"columns_{orientation}": columns})


def _lone_card(orientation: str, even_columns: int) -> Finding:
    fix = _use_columns(orientation, even_columns)
    message = f"One card is left alone in the last row. {fix.label}, and every row is full."
    return Finding("warning", f"columns_{orientation}", message, fix)


def small_print_height(document: Document, width: int) -> float:
    """Estimates the height of the small print, taking each letter to be half an em wide."""
    em, letters = 0.7 * REM, len(document["small_print"]) + 15 * bool(document["rules_url"])
    lines = math.ceil(letters * em / 2 / (width - 2 * em))
    return (1.1 + 1.25 * lines) * em if lines else 0
