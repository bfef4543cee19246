"""An upload becomes a clean picture or font. The decoder imports this file: no Django here."""

MAX_BYTES = 50_000_000
MAX_FONT_BYTES = 40_000_000
MAX_PIXELS = 100_000_000


class Refused(Exception):
    """An upload that cannot be used. The message names the cause and the cure."""
