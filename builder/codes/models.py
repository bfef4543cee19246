from uuid import uuid4

from django.conf import settings
from django.db import models

from player.models.code import MAX_CODE


class StruckCode(models.Model):
    """A code that was used elsewhere, and that no list may bring back."""

    campaign = models.ForeignKey(
        "player.Campaign", models.CASCADE, related_name="struck_codes", db_index=False
    )
    text = models.CharField(max_length=MAX_CODE)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["campaign", "text"], name="one_struck_code_a_text")
        ]

    def __str__(self) -> str:
        return self.text


class PendingList(models.Model):
    """A list that waits for its owner to confirm the preview."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey("player.Campaign", models.CASCADE, related_name="+")
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    prize = models.ForeignKey("player.Prize", models.CASCADE, null=True, related_name="+")
    strikes_off = models.BooleanField()
    file_name = models.CharField(max_length=255, blank=True)  # empty if it was pasted
    created_at = models.DateTimeField(auto_now_add=True)
    outcome = models.TextField(blank=True)  # outlives the content, to answer a second confirmation
    content = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.file_name or "Pasted list"
