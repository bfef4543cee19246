"""An upload becomes a clean picture. The decoder imports this file, so it needs no Django."""

MAX_BYTES = 50_000_000
MAX_PIXELS = 100_000_000


class Refused(Exception):
    """An upload that cannot be used. The message names the cause and the cure."""
