"""Estimates how a text wraps and shrinks in its box, since the server has no visitor's fonts."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

LEADING = 1.15
STEP = 0.97
# A letter's mean width in ems. They are on the narrow side, so that a doubtful text passes.
WIDTHS = {"mono": 0.6, "condensed": 0.42}
USUAL_WIDTH, CAPITALS = 0.5, 1.22
STAND_INS = {"score": "000", "moves": "00", "level": "0", "code": "ABCD-1234", "prize": "Gift card"}
PLACEHOLDER = re.compile(rf"\{{({'|'.join(STAND_INS)})\}}")
UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # a line may break at any of these
WORD = re.compile(f"[{UNSPACED}]|[^\\s{UNSPACED}]+ ?")

Pair = tuple[float, float]  # across and down


class Setting(NamedTuple):
    size: float
    width: float
    height: float


def letter_width(font: str, capitals: bool, spacing: float) -> float:
    return WIDTHS.get(font, USUAL_WIDTH) * (CAPITALS if capitals else 1) + spacing / 100


@lru_cache(maxsize=4096)  # an edit leaves most layers as they were
def fitted(text: str, letter: float, largest: float, box: Pair, padding: Pair) -> Setting:
    """Sets a text at the largest size that fits. A `letter`'s width and `padding` are in ems."""
    across, down = box
    text = PLACEHOLDER.sub(lambda match: STAND_INS[match[1]], text)
    paragraphs = [[_width(word, letter) for word in WORD.findall(p)] for p in text.split("\n")]
    ems = max(0.1, sum(map(sum, paragraphs)))
    size = min(largest, down / LEADING, (across * down / ems / LEADING) ** 0.5)
    while True:
        room = across - 2 * padding[0] * size, down - 2 * padding[1] * size
        lines = [line for words in paragraphs for line in _wrapped(words, room[0] / size)]
        width, height = max(0.1, *lines) * size, len(lines) * LEADING * size
        if size < 1 or (width <= room[0] and height <= room[1]):
            return Setting(size, width, height)
        size *= STEP


def _width(word: str, letter: float) -> float:
    if word.isascii():
        return len(word) * letter
    spacing = (each for each in word if not unicodedata.combining(each))
    return sum(1 if unicodedata.east_asian_width(each) in "WF" else letter for each in spacing)


def _wrapped(words: list[float], room: float) -> list[float]:
    lines = [0.0]
    for word in words:
        if lines[-1] and lines[-1] + word > room:
            lines.append(0)
        lines[-1] += word
    return lines
