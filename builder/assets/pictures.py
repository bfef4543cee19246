"""The one way in for a picture, whether from the editor, the API or a game file."""

import hashlib
from base64 import b64decode

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone

from builder.assets import MAX_BYTES as MAX_BYTES
from builder.assets import Refused
from builder.assets.child import decode
from builder.assets.decoder import Rendition
from builder.assets.models import Picture
from player.document import Image


def add_picture(data: bytes, name: str) -> Picture:
    """Raises Refused. Call it outside any transaction: decoding would hold the write lock."""
    if not data:
        raise Refused("This file is empty. Export the picture again and upload the new file.")
    if len(data) > MAX_BYTES:
        raise Refused(
            f"This file is over the limit of {MAX_BYTES // 10**6} MB. "
            "Export a smaller copy: 2,000 pixels on the longer side is plenty."
        )
    key = content_hash(data)
    if known := renew(key):
        return known
    decoded = decode(data)
    files = [b64decode(rendition["webp"]) for rendition in decoded["renditions"]]
    fields = {
        "name": display_name(name),
        "notices": decoded["notices"],
        "ink": decoded["ink"],
        "renditions": list(map(store, decoded["renditions"], files)),
        "largest_hash": content_hash(files[-1]),
    }
    return Picture.objects.get_or_create(id=key, defaults=fields)[0]


@transaction.atomic(durable=True)  # raises at a caller that is inside a transaction
def renew(key: str) -> Picture | None:
    """The picture that these bytes were uploaded or exported as, marked as wanted again."""
    picture = Picture.objects.filter(id=key).first()
    picture = picture or Picture.objects.filter(largest_hash=key).first()
    if picture:
        picture.created_at = timezone.now()
        picture.save(update_fields=["created_at"])
    return picture


def store(rendition: Rendition, webp: bytes) -> Image:
    file = f"pictures/{content_hash(webp)}.webp"
    if not default_storage.exists(file):
        saved = default_storage.save(file, ContentFile(webp))
        if saved != file:  # a simultaneous upload wrote the same bytes first
            default_storage.delete(saved)
    return Image(file=file, width=rendition["width"], height=rendition["height"], bytes=len(webp))


def content_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def display_name(name: str) -> str:
    last = name.replace("\\", "/").rpartition("/")[2]
    spaced = " ".join(last.split())
    return "".join(filter(str.isprintable, spaced))[:200] or "Picture"
