from django.db import models
from django.urls import reverse

from player.sites import validate_sites


class Campaign(models.Model):
    """A game's live state. A change here applies at once, without publishing."""

    name = models.CharField(max_length=100, help_text="For your team, and the page's title.")
    slug = models.SlugField(
        "address",
        max_length=60,
        unique=True,
        error_messages={"unique": "Another game has this address. Choose a different one."},
        help_text="The last part of the game's link. It is fixed once the game is published.",
    )
    allowed_sites = models.TextField(
        "sites that may show it",
        max_length=4000,
        blank=True,
        validators=[validate_sites],
        help_text="One a line, like shop.example.com or *.example.com. Empty means any site.",
    )
    live_release = models.ForeignKey(
        "Release", models.SET_NULL, null=True, editable=False, related_name="+"
    )

    class Meta:
        verbose_name = "game"
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("player:page", args=[self.slug])
