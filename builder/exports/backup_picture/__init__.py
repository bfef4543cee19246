"""Draws the still picture that a network shows where a fixed-size ad cannot run."""

from typing import NamedTuple

from PIL.Image import Image

from builder.assets.decoder.renditions import file_bytes
from builder.exports.backup_picture.banner import Banner
from builder.exports.backup_picture.lettering import tidied
from builder.exports.backup_picture.typefaces import why_unset
from builder.exports.stills import for_still
from player.document import Document
from player.releases.upgrades import upgrade

LIMIT = 40_000
# Each step is a JPEG quality, and whether colour is stored at half size, which blurs lettering.
STEPS = [(92, False), (85, False), (76, False), (76, True), (62, True), (50, True)]


class Backup(NamedTuple):
    jpeg: bytes
    omissions: list[str]  # a sentence on each text that is left out, with the reason


def draw_backup(document: Document, width: int, height: int) -> Backup:
    still = for_still(upgrade(document), landscape=width > height)
    banner = Banner(still, width, height)
    jpeg = _jpeg(banner.draw())
    missing = (tidied(text) for text, is_drawn in banner.is_drawn.items() if not is_drawn)
    omissions = [
        f"The backup picture leaves out “{text}”. {why_unset(text, still)}"
        for text in missing
        if text
    ]
    return Backup(jpeg, omissions)


def _jpeg(picture: Image) -> bytes:
    """Gives a JPEG within LIMIT. Photographic art may still be over it at the last step."""
    for quality, halved in STEPS:
        sampling = "4:2:0" if halved else "4:4:4"
        # Optimising has room for one byte a pixel, which grainy art in full colour overflows.
        jpeg = file_bytes(picture, "JPEG", quality=quality, subsampling=sampling, optimize=halved)
        if len(jpeg) <= LIMIT:
            break
    return jpeg
