"""The settings that decide how a game looks, and where it leads."""

from django.db import models

from builder.games.models.fields import ColourField, LinkField, picture


class BrandSettings(models.Model):
    item_background = picture("Item Background", "The back of every card.")
    logo = picture("Logo", "Shown above the board and on the scenes.")
    mask_content = models.BooleanField(
        "Mask Content",
        default=False,
        help_text="On: a picture fills its card and is cropped. Off: it is shown whole.",
    )
    brand_colour = ColourField(
        "Brand colour", default="#5b3df5", help_text="For buttons, and behind the card back."
    )
    background_colour = ColourField(
        "Background colour", default="#f3f0ff", help_text="Behind the board and the scenes."
    )
    card_colour = ColourField(
        "Card colour", default="#ffffff", help_text="Behind each item's picture."
    )
    show_intro = models.BooleanField(
        "Start with an intro", default=False, help_text="Off: the board is there at once."
    )
    cta_url = LinkField(
        "CTA link",
        max_length=2000,
        blank=True,
        help_text="Where the end card's button takes people.",
    )
    cta_target = models.CharField(
        "Open the link in",
        max_length=10,
        choices=[("new_tab", "A new tab"), ("same_tab", "The same tab")],
        default="new_tab",
        help_text="The same tab replaces the page that the game is on.",
    )

    class Meta:
        abstract = True
