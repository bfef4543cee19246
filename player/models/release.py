from django.conf import settings
from django.db import models


class Release(models.Model):
    """One published version of a game. Its document never changes."""

    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="releases")
    number = models.PositiveIntegerField()
    document = models.JSONField()
    published_at = models.DateTimeField(auto_now_add=True)
    published_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )

    class Meta:
        default_permissions = ()
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_release_a_number")
        ]

    def __str__(self) -> str:
        return f"Release {self.number}"
