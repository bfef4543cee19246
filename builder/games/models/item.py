from django.db import models

from builder.games.models.fields import picture

MAX_ITEMS = 50


class Item(models.Model):
    """What the two cards of a pair show."""

    game = models.ForeignKey("Game", models.CASCADE, related_name="items")
    image = picture("Picture")
    label = models.CharField(
        max_length=60, blank=True, help_text="What a screen reader says for the card."
    )

    class Meta:
        default_permissions = ()
        ordering = ["pk"]  # a draft is saved whole, in order

    def __str__(self) -> str:
        return self.label

    @property
    def is_empty(self) -> bool:
        return self.image_id is None
