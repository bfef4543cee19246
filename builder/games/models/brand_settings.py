"""The settings that decide how a game looks, and where it leads."""

from django.db import models

from builder.assets.models import Font, Picture
from builder.games.models.fields import ColourField, LinkField, NumberField, between, upload


class BrandSettings(models.Model):
    item_background = upload(Picture, "Item Background", "The back of every card.")
    logo = upload(Picture, "Logo", "Shown above the board and on the scenes.")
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
    background_colour_landscape = ColourField(
        "Background colour in landscape", blank=True, help_text="Empty: the same as in portrait."
    )
    background_portrait = upload(Picture, "Background in portrait", "Fills a tall frame.")
    background_landscape = upload(Picture, "Background in landscape", "Fills a wide frame.")
    card_shape = models.CharField(
        max_length=10,
        choices=[(shape, shape.title()) for shape in ("square", "portrait", "landscape")],
        default="square",
        help_text="Portrait and landscape cards are 3 by 4.",
    )
    corner_radius = models.IntegerField(
        "Corner radius (%)",
        default=12,
        validators=between(0, 50),
        help_text="Of a card's shorter side; 50 is round.",
    )
    font = upload(Font, "Font", "TTF, OTF, WOFF or WOFF2, licensed for use on the web.")
    always_show_cta = models.BooleanField(
        "Always show the CTA", default=False, help_text="Keeps the button in view during play."
    )
    hint_after = NumberField(
        "Hint after (seconds)",
        null=True,
        blank=True,
        validators=between(1, 60),
        help_text="A hand points at a card when nobody taps. Empty means never.",
    )
    show_intro = models.BooleanField(
        "Start with an intro", default=False, help_text="Off: the board is there at once."
    )
    cta_url = LinkField(
        "CTA link",
        max_length=2000,
        blank=True,
        help_text="Where the end card's button takes people. It may hold {code}.",
    )
    app_store_url = LinkField(
        "App Store link",
        max_length=2000,
        blank=True,
        help_text="In an exported ad on an iPhone or iPad, it replaces the CTA link.",
    )
    google_play_url = LinkField(
        "Google Play link",
        max_length=2000,
        blank=True,
        help_text="In an exported ad on Android, it replaces the CTA link.",
    )
    cta_keeps_utm = models.BooleanField(
        "Pass the visitor’s utm tags on to the link",
        default=False,
        help_text="A tag that the link has already is left as it is.",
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
