"""A program that reads one upload and answers in JSON: a Decoded, or a refusal's message.

It starts once for each picture, so it imports no Django, and each library only when needed.
"""

from typing import TypedDict

SIDES = (192, 384, 768, 1536)
LARGEST = SIDES[-1]
GZIP = b"\x1f\x8b"

NOT_A_PICTURE = (
    "This file is not a picture that can be read. "
    "Upload a PNG, JPEG, SVG, WebP, GIF, AVIF, HEIC, TIFF, BMP or PSD."
)
DAMAGED = "This picture is damaged or incomplete. Download or export it again, then upload that."
TOO_HEAVY = (
    "This picture takes too much time or memory to open. "
    "Export it as a PNG or JPEG of about 2,000 pixels on the longer side."
)


class Rendition(TypedDict):
    width: int
    height: int
    webp: str  # in base64


class Decoded(TypedDict):
    renditions: list[Rendition]
    notices: list[str]
    ink: dict[str, float]
