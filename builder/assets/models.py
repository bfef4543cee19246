from django.core.files.storage import default_storage
from django.db import models
from django.utils import timezone

from builder.assets import visibility
from player.document import Image


class Picture(models.Model):
    """What is kept of an upload: WebP renditions, never the original."""

    id = models.CharField(primary_key=True, max_length=64)  # hash of the uploaded bytes
    name = models.CharField(max_length=200)
    created_at = models.DateTimeField(default=timezone.now)  # of the latest upload
    notices = models.JSONField(default=list)  # sentences for the marketer
    renditions = models.JSONField()  # each an Image, smallest first
    largest_hash = models.CharField(max_length=64, db_index=True)  # recognises an export
    ink = models.JSONField(default=dict)  # see-through art only: each main colour's share

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

    def image(self, side: int) -> Image:
        """The smallest rendition whose longer side is at least `side`, else the largest."""
        images: list[Image] = self.renditions
        enough = (image for image in images if max(image["width"], image["height"]) >= side)
        return next(enough, images[-1]).copy()

    def url(self, side: int) -> str:
        return default_storage.url(self.image(side)["file"])

    def vanishes_on(self, colour: str) -> bool:
        """Whether this is see-through art that can hardly be seen on `colour` (#rrggbb)."""
        return visibility.vanishes(self.ink, colour)


class Font(models.Model):
    id = models.CharField(primary_key=True, max_length=64)  # hash of the uploaded bytes
    name = models.CharField(max_length=200)
    created_at = models.DateTimeField(default=timezone.now)  # of the latest upload
    notices = models.JSONField(default=list)  # sentences for the marketer

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
