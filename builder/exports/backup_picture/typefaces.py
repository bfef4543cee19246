"""Finds fonts that can set a text properly. No system font is used, so all servers draw alike."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from fontTools.ttLib import TTFont
from fontTools.unicodedata import script
from PIL import ImageFont, features

from player.document import Document, FontFile
from player.guards.damage import read_intact

BOLD = 700
# One glyph for each character, left to right. Any other script needs Pillow's optional Raqm.
UNSHAPED = {"Latn", "Grek", "Cyrl", "Armn", "Geor", "Hani", "Hira", "Kana", "Hang", "Zyyy"}


class Slice(NamedTuple):
    sfnt: bytes
    characters: frozenset[str]
    axes: tuple[float, ...] = ()  # where a variable font is bold

    def at(self, size: int) -> ImageFont.FreeTypeFont:
        font = ImageFont.truetype(BytesIO(self.sfnt), size)
        if self.axes:
            font.set_variation_by_axes(list(self.axes))
        return font


Typeface = dict[str, Slice]  # by character


def typeface_for(text: str, document: Document) -> Typeface | None:
    """Picks the game's font, or else a plain one, or else the two together."""
    if _lacks_shaping(text):
        return None
    if reads_leftwards(text) and not document["right_to_left"] and _of_direction(text, {"L"}):
        return None  # both directions in a left-to-right line
    typeface = _with_every_letter(text, document)
    return typeface if typeface and _keeps_its_order(text, typeface) else None


def why_unset(text: str, document: Document) -> str:
    """Names the cause and the cure, for a text that was left out."""
    if _lacks_shaping(text):
        return "This script needs the FriBiDi library. Ask whoever runs the server to install it."
    if not _with_every_letter(text, document):
        return "No font of the game has all its letters. Give this language a font that does."
    if not typeface_for(text, document):
        return "It mixes two writing directions, which could come out in the wrong order. Use one."
    return "It does not fit. Shorten it."


def _lacks_shaping(text: str) -> bool:
    return any(script(letter) not in UNSHAPED for letter in text) and not features.check("raqm")


def _with_every_letter(text: str, document: Document) -> Typeface | None:
    wanted = set(text)
    slices = [_stored(part["file"]) for part in document["font"] if _serves(part, wanted)]
    # Slices overlap. The fullest wins, so that a script keeps the marks that it borrows.
    slices.sort(key=lambda part: -len(wanted & part.characters))
    if not (typeface := _covering(wanted, slices)):
        plain = _plain()
        typeface = _covering(wanted, [plain]) or _covering(wanted, [*slices, plain])
    return typeface


def reads_leftwards(text: str) -> bool:
    return bool(_of_direction(text, {"R", "AL"}))


def _of_direction(text: str, classes: set[str]) -> set[str]:
    return {letter for letter in text if unicodedata.bidirectional(letter) in classes}


def _keeps_its_order(text: str, typeface: Typeface) -> bool:
    """Refuses right-to-left text whose Latin phrase spans slices, as they would be reversed."""
    forwards = _of_direction(text, {"L", "EN"})
    return not (reads_leftwards(text) and forwards) or (
        len({typeface[letter] for letter in forwards | ({" "} & set(text))}) == 1
    )


def _covering(wanted: set[str], slices: list[Slice]) -> Typeface | None:
    typeface = {letter: part for part in reversed(slices) for letter in wanted & part.characters}
    return typeface if len(typeface) == len(wanted) else None


def _serves(part: FontFile, wanted: set[str]) -> bool:
    ranges = part["unicode_range"].upper().replace("U+", "")
    spans = (span.split("-") for span in ranges.split(","))
    return any(
        int(span[0], 16) <= ord(letter) <= int(span[-1], 16) for span in spans for letter in wanted
    )


@lru_cache(maxsize=64)
def _stored(name: str) -> Slice:
    return _read(read_intact(name))


@cache
def _plain() -> Slice:
    """Gives the admin's own font."""
    return _read((files("unfold") / "static/unfold/fonts/inter/Inter-Bold.woff2").read_bytes())


def _read(source: bytes) -> Slice:
    font = TTFont(BytesIO(source))
    axes = tuple(
        min(max(BOLD, axis.minValue), axis.maxValue)
        if axis.axisTag == "wght"
        else axis.defaultValue
        for axis in (font["fvar"].axes if "fvar" in font else ())
    )
    characters = frozenset(map(chr, font.getBestCmap() or ()))
    # Unpacked once: FreeType would do it at every size, and not every build of it can.
    font.flavor = None
    font.recalcBBoxes = False
    font.save(file := BytesIO())
    return Slice(file.getvalue(), characters, axes)
