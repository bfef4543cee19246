"""Wraps and shrinks a text into a box, or leaves it out."""

import re
import unicodedata
from itertools import groupby
from typing import Literal

from PIL import Image, ImageDraw

from builder.exports.backup_picture.pieces import SCALE, Piece, pixel_size
from builder.exports.backup_picture.typefaces import Slice, Typeface, reads_leftwards, typeface_for
from player.document import Document

SMALLEST = 8 * SCALE
LEADING = 1.18
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # Chinese and Japanese break between any two characters
WORD = re.compile(f" ?(?:[{UNSPACED}][、。ー\uff01\uff0c\uff1f!?]*|[^ {UNSPACED}]+)")
EMOJI = re.compile("[\u2600-\u27bf\u2b50\ufe0f\U0001f000-\U0001faff]\u200d?")


def lettering(
    text: str, document: Document, colour: str, size: float, across: float, down: float
) -> Piece | None:
    """Draws centred lines at the largest size up to `size` that fits, or else gives None."""
    text = tidied(text)
    if not text or not (typeface := typeface_for(text, document)):
        return None
    while size >= SMALLEST:
        setter = Setter(typeface, round(size), reads_leftwards(text))
        most = int(down / (size * LEADING))
        if lines := setter.balanced(WORD.findall(text), across, most):
            return setter.draw(lines, colour)
        size = max(size * 0.92, SMALLEST) if size > SMALLEST else 0
    return None


def tidied(text: str) -> str:
    return " ".join(EMOJI.sub(" ", unicodedata.normalize("NFC", text)).split())


class Setter:
    def __init__(self, typeface: Typeface, size: int, leftwards: bool) -> None:
        self.typeface, self.size = typeface, size
        self.fonts = {part: part.at(size) for part in set(typeface.values())}
        self.direction: Literal["rtl"] | None = "rtl" if leftwards else None

    def balanced(self, words: list[str], across: float, most: int) -> list[str] | None:
        """Wraps words into the fewest and most even lines, or gives None if they do not fit."""
        measured = [(word, self._width(word.strip()), self._width(word)) for word in words]
        widest = max(bare for _, bare, _ in measured)
        lines = _wrapped(measured, across)
        if widest > across or len(lines) > most:
            return None
        while (across := across * 0.96) > widest:
            if len(narrower := _wrapped(measured, across)) > len(lines):
                break
            lines = narrower
        return lines

    def draw(self, lines: list[str], colour: str) -> Piece | None:
        pitch = self.size * LEADING
        size = pixel_size(max(map(self._width, lines)) + 2 * self.size, pitch * (len(lines) + 2))
        ink = Image.new("L", size)
        pen = ImageDraw.Draw(ink)
        for number, line in enumerate(lines):
            x = (ink.width - self._width(line)) / 2
            for part, run in self._runs(line):
                pen.text(
                    (x, pitch * (number + 1.75)),
                    run,
                    255,
                    self.fonts[part],
                    anchor="ls",
                    direction=self.direction,
                )
                x += self.fonts[part].getlength(run, direction=self.direction)
        piece = Image.new("RGBA", size, colour)
        piece.putalpha(ink)
        if not (box := ink.getbbox()):
            return None
        # Whole lines are kept, so that a descender does not push a label off centre.
        top, bottom = round(pitch * 0.95), round(pitch * (len(lines) + 0.95))
        return piece.crop((box[0], min(top, box[1]), box[2], max(bottom, box[3])))

    def _runs(self, text: str) -> list[tuple[Slice, str]]:
        """Splits a text into runs that one slice draws, ordered from left to right."""
        runs = [(part, "".join(run)) for part, run in groupby(text, self.typeface.__getitem__)]
        return runs[::-1] if self.direction else runs

    def _width(self, text: str) -> float:
        return sum(
            self.fonts[part].getlength(run, direction=self.direction)
            for part, run in self._runs(text)
        )


def _wrapped(measured: list[tuple[str, float, float]], across: float) -> list[str]:
    lines: list[str] = []
    used = 0.0
    for word, bare, spaced in measured:
        if lines and used + spaced <= across:
            lines[-1] += word
            used += spaced
        else:
            lines.append(word.strip())
            used = bare
    return lines
