"""The styles that follow from a game's brand settings."""

import math
import re
from collections.abc import Callable
from urllib.parse import quote

from player.document import Audio, Document, FontFile, Image
from player.page.colours import channels, text_on
from player.rules import board_for

# A card's width and height, as shares of its longer side.
SHAPES = {"square": (1, 1), "portrait": (0.75, 1), "landscape": (1, 0.75)}
HEADING_FONTS = "heading,brand,var(--system)"

FileUrl = Callable[[Image | FontFile | Audio], str]


def theme(document: Document, url_of: FileUrl) -> str:
    across, down = SHAPES[document["card_shape"]]
    corner = document["corner_radius"] * min(across, down) / 100
    colours = _colours(
        brand=document["brand_colour"],
        page=document["background_colour"],
        card=document["card_colour"],
        right=document["right_match_colour"],
        wrong=document["wrong_match_colour"],
        matched=document["matched_colour"],
    )
    rules = [f":root{{{colours};--across:{across};--down:{down};--corner:{corner:g}}}"]
    rules.append(_board(document, url_of))
    if logo := document["logo"]:
        rules.append(f":root{{--logo:{logo['width'] / logo['height']:.3g}}}")
    if colour := document["background_colour_landscape"]:
        rules.append(f"@media(orientation:landscape){{:root{{{_colours(page=colour)}}}}}")
    tall, wide = document["background_portrait"], document["background_landscape"]
    for orientation, picture in [("portrait", tall), ("landscape", wide)]:
        if picture:
            rule = f"main{{background-image:{_url(url_of(picture))}}}"
            # Of two, a browser fetches only the one whose query holds.
            rules.append(f"@media(orientation:{orientation}){{{rule}}}" if tall and wide else rule)
    for family, files in [("brand", document["font"]), ("heading", document["heading_font"])]:
        rules += (font_face(family, file, url_of(file)) for file in files)
    if document["heading_font"]:
        rules.append(f"h1{{font-family:{HEADING_FONTS}}}")
    return "".join(rules)


def _board(document: Document, url_of: FileUrl) -> str:
    """Writes what the core's styles need in order to lay out the first board with no script."""
    board = board_for(document, 1)

    def grid(columns: int) -> str:
        columns = min(columns, board.tiles)
        return f"--columns:{columns};--rows:{math.ceil(board.tiles / columns)}"

    cards = f"--tile-size:{document['tile_size'] / 100:g};--flip:{document['flip_speed']:g}s"
    if back := document["item_background"]:
        cards += f";--back:{_url(url_of(back))}"
    tall, wide = grid(board.columns_portrait), grid(board.columns_landscape)
    return f":root{{{cards};{tall}}}@media(orientation:landscape){{:root{{{wide}}}}}"


def _colours(**colours: str) -> str:
    colours = {name: colour for name, colour in colours.items() if colour}
    colours |= {f"on-{name}": text_on(colour) for name, colour in colours.items()}
    # As bare channels, so that the styles can mix in their own opacity.
    return ";".join(
        f"--{name}:{','.join(map(str, channels(colour)))}" for name, colour in colours.items()
    )


def font_face(family: str, file: FontFile, url: str) -> str:
    characters = file["unicode_range"]
    if not re.fullmatch(r"[Uu+0-9a-fA-F?, -]+", characters):
        raise ValueError(f"“{characters}” is not a unicode range. Write it like U+20-7E.")
    # Claiming every weight keeps the browser from smearing the font into a false bold.
    return (
        f"@font-face{{font-family:{family};src:{_url(url)};font-weight:100 900;"
        f"font-display:swap;unicode-range:{characters}}}"
    )


def _url(address: str) -> str:
    """Writes a CSS url(), quoted so that no address can end the string or the styles."""
    quoted = quote(address, safe="%/:?&=+,;@[]")
    return f'url("{quoted}")'
