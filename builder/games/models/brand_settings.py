"""The settings that decide how a game looks, and where it leads."""

from django.db import models

from builder.assets.models import Font, Picture
from builder.games.models.fields import NumberField, between
from builder.games.models.kinds import choice, colour, link, setting, switch, upload, whole_number
from player.releases.facts import CORE

SHAPES = {shape: shape.title() for shape in ("square", "portrait", "landscape")}
TABS = {"new_tab": "A new tab", "same_tab": "The same tab"}


class BrandSettings(models.Model):
    item_background = upload(
        Picture, "Item Background", "The back of every card.", read_by=("preview",)
    )
    logo = upload(Picture, "Logo", "Shown above the board and on the scenes.", read_by=CORE)
    mask_content = switch(
        "Mask Content",
        "On: a picture fills its card and is cropped. Off: it is shown whole.",
        read_by=CORE,
    )
    brand_colour = colour("Brand colour", "For buttons, and behind the card back.", "#5b3df5")
    background_colour = colour("Background colour", "Behind the board and the scenes.", "#f3f0ff")
    card_colour = colour("Card colour", "Behind each item's picture.", "#ffffff")
    background_colour_landscape = colour(
        "Background colour in landscape", "Empty: the same as in portrait."
    )
    background_portrait = upload(
        Picture, "Background in portrait", "Fills a tall frame.", read_by=("preview",)
    )
    background_landscape = upload(
        Picture, "Background in landscape", "Fills a wide frame.", read_by=("preview",)
    )
    card_shape = choice("Card shape", "Portrait and landscape cards are 3 by 4.", SHAPES, "square")
    corner_radius = whole_number(
        "Corner radius (%)",
        "Of a card's shorter side; 50 is round.",
        (0, 50),
        12,
        read_by=("text_faces",),
    )
    font = upload(Font, "Font", "TTF, OTF, WOFF or WOFF2, licensed for use on the web.")
    heading_font = upload(Font, "Heading font", "For headlines. Empty: the same as the font.")
    always_show_cta = switch(
        "Always show the CTA",
        "Keeps the button in view during play.",
        closed=False,
        in_ads=True,
    )
    hint_after = setting(
        NumberField(
            "Hint after (seconds)",
            null=True,
            blank=True,
            validators=between(1, 60),
            help_text="A hand points at a card when nobody taps. Empty means never.",
        ),
        read_by=("hint",),
        closed=None,
    )
    show_intro = switch("Start with an intro", "Off: the board is there at once.")
    cta_url = link(
        "CTA link", "Where the end card's button takes people. It may hold {code}.", read_by=CORE
    )
    app_store_url = link(
        "App Store link",
        "In an exported ad on an iPhone or iPad, it replaces the CTA link.",
        read_by=("ad",),
    )
    google_play_url = link(
        "Google Play link",
        "In an exported ad on Android, it replaces the CTA link.",
        read_by=("ad",),
    )
    cta_keeps_utm = switch(
        "Pass the visitor’s utm tags on to the link",
        "A tag that the link has already is left as it is.",
        in_ads=False,
        missed_as="utm tags on the link",
    )
    cta_target = choice(
        "Open the link in",
        "The same tab replaces the page that the game is on.",
        TABS,
        "new_tab",
        read_by=CORE,
    )

    class Meta:
        abstract = True
