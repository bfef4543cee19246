from typing import Any

from django import forms
from django.urls import reverse

from builder.assets import MAX_BYTES
from builder.assets.models import Picture


def describe(picture: Picture) -> dict[str, Any]:
    """What an upload slot shows."""
    return {
        "id": picture.pk,
        "name": picture.name,
        "thumbnail": picture.url(192),
        "notice": " ".join(picture.notices),
    }


class UploadSlot(forms.TextInput):
    """Uploads a file as soon as it is chosen and holds its id, so a failed save loses nothing."""

    template_name = "assets/slot.html"

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        picture = Picture.objects.filter(pk=value).first() if str(value).isalnum() else None
        return super().get_context(name, value, attrs) | {
            "asset": describe(picture) if picture else None,
            "url": reverse("upload-picture"),
            "limit": MAX_BYTES,
        }
