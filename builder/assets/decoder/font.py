"""Cuts a font into WOFF2 slices, once, so that previewing and publishing do no font work."""

import logging
from base64 import b64encode
from io import BytesIO

from fontTools import subset
from fontTools.ttLib import TTFont

from builder.assets import Refused
from builder.assets.decoder import Cut, DecodedFont, scripts

EXTENSIONS = {
    b"\0\1\0\0": "ttf",
    b"true": "ttf",
    b"OTTO": "otf",
    b"wOFF": "woff",
    b"wOF2": "woff2",
    b"ttcf": "ttc",
}
NOT_A_FONT = (
    "This file is not a font that can be read. "
    "Upload a TTF, OTF, WOFF or WOFF2 file. If it came in a zip, unpack that first."
)
NO_LETTERS = "This font has no letters that a browser can draw. Upload a text font with outlines."
COLLECTION = (
    "This file holds several fonts, and the first is used: {}. "
    "To use another, upload it as a file of its own."
)
EVERYDAY_ONLY = (
    "This font is very large, so only its everyday Chinese, Japanese and Korean characters are "
    "kept. Rare ones will show in the visitor's own font."
)
RESTRICTED = "This font is marked as not for embedding. Check that its licence covers the web."


def read(upload: bytes) -> DecodedFont:
    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it warns of each table that it drops
    extension = EXTENSIONS.get(upload[:4])
    if not extension:
        raise Refused(NOT_A_FONT)
    font = load(upload)
    codes = scripts.usable(set(font.getBestCmap() or ()))
    if not codes or not any(table in font for table in ("glyf", "CFF ", "CFF2")):
        raise Refused(NO_LETTERS)
    notices = []
    if extension == "ttc":
        notices.append(COLLECTION.format(font["name"].getBestFullName()))
    if "OS/2" in font and font["OS/2"].fsType & 0xF == 2:
        notices.append(RESTRICTED)
    if rare := scripts.rare(codes):
        notices.append(EVERYDAY_ONLY)
    if font.flavor:  # unpack it once, rather than for each slice
        upload = save(load(upload), None)
    slices = cut(upload, scripts.groups(codes - rare))
    return DecodedFont(slices=slices, notices=notices, extension=extension)


def cut(source: bytes, groups: list[scripts.Group]) -> list[Cut]:
    """Halves the font again and again, as a subset costs in proportion to what it is cut from."""
    slices = []
    middle = len(groups) // 2
    for half in filter(None, (groups[:middle], groups[middle:])):
        codes = {code for group in half for code in group.own | group.borrowed}
        font = keep(source, codes)
        if len(half) > 1:
            slices += cut(save(font, None), half)
            continue
        slices.append(
            Cut(
                woff2=b64encode(save(font, "woff2")).decode(),
                characters="".join(map(chr, sorted(half[0].own))),
                unicode_range=scripts.unicode_range(codes),
            )
        )
    return slices


def keep(source: bytes, codes: set[int]) -> TTFont:
    options = subset.Options(hinting=False, notdef_outline=True)
    options.layout_features += ["tnum"]  # for counters; the defaults cover every script's shaping
    options.name_IDs += [13, 14]  # the licence
    options.drop_tables += ["SVG ", "MATH"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    font = load(source)
    subsetter.subset(font)
    return font


def load(source: bytes) -> TTFont:
    # With no new timestamp, the same font always gives the same bytes.
    return TTFont(BytesIO(source), fontNumber=0, recalcTimestamp=False, recalcBBoxes=False)


def save(font: TTFont, flavor: str | None) -> bytes:
    font.flavor = flavor
    font.flavorData = None
    file = BytesIO()
    font.save(file)
    return file.getvalue()
