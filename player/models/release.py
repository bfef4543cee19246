from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, cast

from django.conf import settings
from django.db import models
from django.utils import timezone

from player.document import Document
from player.releases.editions import ORIGINAL, edition, has_editions, variant_ids
from player.releases.upgrades import DocumentField, upgrade

GRACE = timedelta(hours=1)


class Release(models.Model):
    """One published version of a game. Its document never changes."""

    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="releases")
    number = models.PositiveIntegerField()
    document = DocumentField()
    has_unique_codes = models.BooleanField(default=False)  # from the document, for queries
    test = models.PositiveIntegerField(null=True)  # shared by the releases of one A/B test
    published_at = models.DateTimeField(auto_now_add=True)
    published_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )

    replaced_at = models.DateTimeField(null=True)  # when it last stopped being live

    class Meta:
        default_permissions = ()
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_release_a_number")
        ]

    def __str__(self) -> str:
        return f"Release {self.number}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        document = upgrade(self.document)
        keys = variant_ids(document)
        self.has_unique_codes = any(edition(document, k)["reward_code"] == "unique" for k in keys)
        super().save(*args, **kwargs)

    def edition(self, variant: str = ORIGINAL, language: str | None = None) -> Document:
        """Returns the game in one variant and language. It is shared, so do not change it."""
        document = self.document
        if not has_editions(document):
            return cast(Document, document)
        if variant not in variant_ids(document):
            variant = ORIGINAL
        key = variant, language if language in document.get("translations", {}) else None
        if key not in self._editions:
            self._editions[key] = edition(document, *key)
        return self._editions[key]

    def share_editions_with(self, earlier: "Release") -> None:
        """Takes over the editions that an earlier copy of this release has worked out."""
        if (earlier.pk, earlier.published_at) == (self.pk, self.published_at):  # ids can be reused
            self._editions = earlier._editions

    @cached_property
    def _editions(self) -> dict[tuple[str, str | None], Document]:
        return {}

    def earns(self, at: datetime | None = None) -> bool:
        """Says whether a win still gets a rank or a code. A play has an hour to finish.

        `at` dates a win at a kiosk that was offline, and so could not learn of a newer release.
        """
        campaign, cutoff = self.campaign, (at or timezone.now()) - GRACE
        replaced_at = None if at and campaign.live_release_id else self.replaced_at
        is_over = any(when and when <= cutoff for when in (replaced_at, campaign.ends_at))
        return campaign.closed_scene(at) != "coming_soon" and not is_over
