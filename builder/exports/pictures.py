"""A stored WebP becomes a PNG or JPEG, which every network and old web view takes."""

import io
from functools import lru_cache
from typing import NamedTuple

from django.core.files.storage import default_storage
from PIL import Image

from builder.assets.decoder.renditions import is_flat, shrink


class Grade(NamedTuple):
    side: int  # of a card's picture; larger kinds keep their proportion to it
    quality: int  # of a JPEG
    colours: int | None  # of a PNG; None keeps them all in a cut-out photo


# From the best to the floor.
GRADES = [
    Grade(384, 82, None),
    Grade(384, 82, 256),
    Grade(288, 76, 256),
    Grade(224, 68, 128),
    Grade(176, 58, 96),
    Grade(128, 45, 64),
]


@lru_cache(maxsize=256)  # a game's packages all share its pictures
def encode(file: str, side: int, grade: Grade) -> tuple[str, bytes]:
    """The media type and the bytes."""
    with default_storage.open(file) as stored:
        image = shrink(Image.open(stored).convert("RGBA"), side)
    if image.getchannel("A").getextrema() != (255, 255):
        if grade.colours or is_flat(image):
            image = image.quantize(grade.colours or 256, Image.Quantize.FASTOCTREE)
        return _png(image)
    image = image.convert("RGB")
    jpeg = "image/jpeg", _saved(image, "JPEG", quality=grade.quality)
    if not is_flat(image):
        return jpeg
    png = _png(image.quantize(grade.colours or 256))  # JPEG would smear its edges
    return png if len(png[1]) < 2 * len(jpeg[1]) else jpeg


def _png(image: Image.Image) -> tuple[str, bytes]:
    return "image/png", _saved(image, "PNG")


def _saved(image: Image.Image, kind: str, **options: int) -> bytes:
    image.save(file := io.BytesIO(), kind, optimize=True, **options)
    return file.getvalue()
