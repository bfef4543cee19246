import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import builder.games.models.ability_settings
import builder.games.models.fields
import builder.games.models.lead_settings
import builder.games.models.play_settings
import builder.games.models.trigger
import builder.games.models.wording_settings


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("assets", "0001_initial"),
        ("player", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "campaign_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="player.campaign",
                    ),
                ),
                (
                    "tiles",
                    models.IntegerField(
                        default=6,
                        help_text="An even number: each item makes two tiles.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                2, "Use a number from 2 to 100."
                            ),
                            django.core.validators.MaxValueValidator(
                                100, "Use a number from 2 to 100."
                            ),
                            builder.games.models.play_settings.validate_even,
                        ],
                        verbose_name="Number of Tiles",
                    ),
                ),
                (
                    "columns_portrait",
                    models.IntegerField(
                        default=2,
                        help_text="In a tall frame. More than 6 needs over 12 tiles.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                1, "Use 1 to 6 columns, or up to 10 above 12 tiles."
                            ),
                            django.core.validators.MaxValueValidator(
                                10, "Use 1 to 6 columns, or up to 10 above 12 tiles."
                            ),
                        ],
                        verbose_name="Columns in portrait",
                    ),
                ),
                (
                    "columns_landscape",
                    models.IntegerField(
                        default=2,
                        help_text="In a wide frame. More than 6 needs over 12 tiles.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                1, "Use 1 to 6 columns, or up to 10 above 12 tiles."
                            ),
                            django.core.validators.MaxValueValidator(
                                10, "Use 1 to 6 columns, or up to 10 above 12 tiles."
                            ),
                        ],
                        verbose_name="Columns in landscape",
                    ),
                ),
                (
                    "tile_size",
                    builder.games.models.fields.NumberField(
                        default=50,
                        help_text="A card's share of the play area's shorter side, lowered until the board fits.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                0.1, "Use a number from 0.1 to 100."
                            ),
                            django.core.validators.MaxValueValidator(
                                100, "Use a number from 0.1 to 100."
                            ),
                        ],
                        verbose_name="Tile Size (%)",
                    ),
                ),
                (
                    "flip_speed",
                    builder.games.models.fields.NumberField(
                        default=0.25,
                        help_text="How long a card takes to turn.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                0, "Use a number from 0 to 5."
                            ),
                            django.core.validators.MaxValueValidator(
                                5, "Use a number from 0 to 5."
                            ),
                        ],
                        verbose_name="Flip Speed (seconds)",
                    ),
                ),
                (
                    "reveal_time",
                    builder.games.models.fields.NumberField(
                        default=0.5,
                        help_text="How long a wrong pair stays up after it has turned.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                0, "Use a number from 0 to 10."
                            ),
                            django.core.validators.MaxValueValidator(
                                10, "Use a number from 0 to 10."
                            ),
                        ],
                        verbose_name="Reveal Time (seconds)",
                    ),
                ),
                (
                    "right_match_animation",
                    models.CharField(
                        choices=[
                            ("blink", "Blink"),
                            ("bounce", "Bounce"),
                            ("bubble", "Bubble"),
                            ("pulse", "Pulse"),
                            ("rotate", "Rotate"),
                            ("slide", "Slide"),
                            ("shake", "Shake"),
                            ("squish", "Squish"),
                            ("none", "None"),
                        ],
                        default="pulse",
                        help_text="What a matching pair does.",
                        max_length=10,
                        verbose_name="Right Match Animation",
                    ),
                ),
                (
                    "wrong_match_animation",
                    models.CharField(
                        choices=[
                            ("blink", "Blink"),
                            ("bounce", "Bounce"),
                            ("bubble", "Bubble"),
                            ("pulse", "Pulse"),
                            ("rotate", "Rotate"),
                            ("slide", "Slide"),
                            ("shake", "Shake"),
                            ("squish", "Squish"),
                            ("none", "None"),
                        ],
                        default="shake",
                        help_text="What a wrong pair does before it turns back.",
                        max_length=10,
                        verbose_name="Wrong Match Animation",
                    ),
                ),
                (
                    "starting_score",
                    models.IntegerField(
                        default=0,
                        help_text="The score before the first move.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                0, "Use a number from 0 to 1,000,000."
                            ),
                            django.core.validators.MaxValueValidator(
                                1000000, "Use a number from 0 to 1,000,000."
                            ),
                        ],
                        verbose_name="Starting Score",
                    ),
                ),
                (
                    "score_per_match",
                    models.IntegerField(
                        default=33,
                        help_text="Added for each pair found.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                0, "Use a number from 0 to 1,000,000."
                            ),
                            django.core.validators.MaxValueValidator(
                                1000000, "Use a number from 0 to 1,000,000."
                            ),
                        ],
                        verbose_name="Score Per Match",
                    ),
                ),
                (
                    "starting_moves",
                    models.IntegerField(
                        blank=True,
                        default=10,
                        help_text="Every two flips use one. Empty means unlimited.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(
                                1, "Use a number from 1 to 999."
                            ),
                            django.core.validators.MaxValueValidator(
                                999, "Use a number from 1 to 999."
                            ),
                        ],
                        verbose_name="Starting Moves",
                    ),
                ),
                (
                    "level_mode",
                    models.CharField(
                        choices=[
                            ("single", "One board"),
                            ("list", "A list of levels"),
                            ("endless", "Endless levels"),
                        ],
                        default="single",
                        help_text="Endless levels grow from 16 tiles to 100.",
                        max_length=10,
                        verbose_name="Boards",
                    ),
                ),
                (
                    "levels",
                    models.CharField(
                        blank=True,
                        help_text="Each level's board, in order, like 4×4, 4×6, 6×6.",
                        max_length=300,
                        validators=[builder.games.models.ability_settings.validate_levels],
                    ),
                ),
                (
                    "fill_with_symbols",
                    models.BooleanField(
                        default=False,
                        help_text="Where a board needs more faces than you have items.",
                        verbose_name="Fill up with symbols",
                    ),
                ),
                (
                    "patterns",
                    models.BooleanField(
                        default=False,
                        help_text="A face is a row of icons, one longer every ten levels, up to nine.",
                        verbose_name="Faces are patterns",
                    ),
                ),
                (
                    "preview_time",
                    builder.games.models.fields.NumberField(
                        default=0,
                        help_text="All cards show for this long after a tap on Start.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                0, "Use a number from 0 to 30."
                            ),
                            django.core.validators.MaxValueValidator(
                                30, "Use a number from 0 to 30."
                            ),
                        ],
                        verbose_name="Opening preview (seconds)",
                    ),
                ),
                (
                    "mismatch_penalty",
                    models.IntegerField(
                        default=0,
                        help_text="Taken from the score, which never falls below 0.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                0, "Use a number from 0 to 1,000,000."
                            ),
                            django.core.validators.MaxValueValidator(
                                1000000, "Use a number from 0 to 1,000,000."
                            ),
                        ],
                        verbose_name="Penalty per mismatch",
                    ),
                ),
                (
                    "tap_to_dismiss",
                    models.BooleanField(
                        default=False,
                        help_text="A tap anywhere closes a wrong pair early.",
                        verbose_name="Tap to dismiss",
                    ),
                ),
                (
                    "matched_cards",
                    models.CharField(
                        choices=[("stay", "Stay"), ("fade", "Fade"), ("leave", "Leave")],
                        default="stay",
                        help_text="What a pair does once it is found.",
                        max_length=10,
                    ),
                ),
                (
                    "matched_time",
                    builder.games.models.fields.NumberField(
                        default=0.5,
                        help_text="How long a found pair shows first.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                0, "Use a number from 0 to 10."
                            ),
                            django.core.validators.MaxValueValidator(
                                10, "Use a number from 0 to 10."
                            ),
                        ],
                        verbose_name="Fade or leave after (seconds)",
                    ),
                ),
                (
                    "show_score",
                    models.BooleanField(
                        default=True,
                        help_text="Shows the score above the board.",
                        verbose_name="Score counter",
                    ),
                ),
                (
                    "show_errors",
                    models.BooleanField(
                        default=False,
                        help_text="Counts the mismatches above the board.",
                        verbose_name="Errors counter",
                    ),
                ),
                (
                    "clock",
                    models.CharField(
                        choices=[
                            ("none", "None"),
                            ("clock", "Counts up"),
                            ("countdown", "Counts down"),
                        ],
                        default="none",
                        help_text="A countdown runs to the first Time trigger that opens a scene.",
                        max_length=10,
                    ),
                ),
                (
                    "floating_scores",
                    models.BooleanField(
                        default=False,
                        help_text="Each change of score floats up from its card.",
                        verbose_name="Floating scores",
                    ),
                ),
                (
                    "coins",
                    models.BooleanField(
                        default=False,
                        help_text="Half the final score, added to a total kept in the browser.",
                        verbose_name="Coins",
                    ),
                ),
                (
                    "move_classes",
                    models.BooleanField(
                        default=False,
                        help_text="Counts moves as remembered, guess, forgot or miss.",
                        verbose_name="Move classes",
                    ),
                ),
                (
                    "allow_restart",
                    models.BooleanField(
                        default=False,
                        help_text="Deals again at any moment.",
                        verbose_name="Restart button",
                    ),
                ),
                (
                    "allow_pause",
                    models.BooleanField(
                        default=False,
                        help_text="Hides the board and freezes the game.",
                        verbose_name="Pause button",
                    ),
                ),
                (
                    "save_progress",
                    models.BooleanField(
                        default=False,
                        help_text="The browser keeps the level reached and best times.",
                        verbose_name="Saved progress",
                    ),
                ),
                (
                    "leaderboard",
                    models.BooleanField(
                        default=False,
                        help_text="Ranks wins by seconds plus a penalty for each error.",
                        verbose_name="Leaderboard",
                    ),
                ),
                (
                    "error_seconds",
                    models.IntegerField(
                        default=10,
                        help_text="In the leaderboard's result.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                0, "Use a number from 0 to 600."
                            ),
                            django.core.validators.MaxValueValidator(
                                600, "Use a number from 0 to 600."
                            ),
                        ],
                        verbose_name="Seconds added per error",
                    ),
                ),
                (
                    "plain_back",
                    models.BooleanField(
                        default=False,
                        help_text="Without an Item Background, use the brand colour.",
                        verbose_name="Allow a plain back",
                    ),
                ),
                (
                    "right_match_colour",
                    builder.games.models.fields.ColourField(
                        blank=True,
                        help_text="Empty: none.",
                        max_length=7,
                        verbose_name="Flash on a match",
                    ),
                ),
                (
                    "wrong_match_colour",
                    builder.games.models.fields.ColourField(
                        blank=True,
                        help_text="Empty: none.",
                        max_length=7,
                        verbose_name="Flash on a mismatch",
                    ),
                ),
                (
                    "matched_colour",
                    builder.games.models.fields.ColourField(
                        blank=True,
                        help_text="Empty: unchanged.",
                        max_length=7,
                        verbose_name="Matched card colour",
                    ),
                ),
                (
                    "mask_content",
                    models.BooleanField(
                        default=False,
                        help_text="On: a picture fills its card and is cropped. Off: it is shown whole.",
                        verbose_name="Mask Content",
                    ),
                ),
                (
                    "brand_colour",
                    builder.games.models.fields.ColourField(
                        default="#5b3df5",
                        help_text="For buttons, and behind the card back.",
                        max_length=7,
                        verbose_name="Brand colour",
                    ),
                ),
                (
                    "background_colour",
                    builder.games.models.fields.ColourField(
                        default="#f3f0ff",
                        help_text="Behind the board and the scenes.",
                        max_length=7,
                        verbose_name="Background colour",
                    ),
                ),
                (
                    "card_colour",
                    builder.games.models.fields.ColourField(
                        default="#ffffff",
                        help_text="Behind each item's picture.",
                        max_length=7,
                        verbose_name="Card colour",
                    ),
                ),
                (
                    "background_colour_landscape",
                    builder.games.models.fields.ColourField(
                        blank=True,
                        help_text="Empty: the same as in portrait.",
                        max_length=7,
                        verbose_name="Background colour in landscape",
                    ),
                ),
                (
                    "card_shape",
                    models.CharField(
                        choices=[
                            ("square", "Square"),
                            ("portrait", "Portrait"),
                            ("landscape", "Landscape"),
                        ],
                        default="square",
                        help_text="Portrait and landscape cards are 3 by 4.",
                        max_length=10,
                    ),
                ),
                (
                    "corner_radius",
                    models.IntegerField(
                        default=12,
                        help_text="Of a card's shorter side; 50 is round.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                0, "Use a number from 0 to 50."
                            ),
                            django.core.validators.MaxValueValidator(
                                50, "Use a number from 0 to 50."
                            ),
                        ],
                        verbose_name="Corner radius (%)",
                    ),
                ),
                (
                    "always_show_cta",
                    models.BooleanField(
                        default=False,
                        help_text="Keeps the button in view during play.",
                        verbose_name="Always show the CTA",
                    ),
                ),
                (
                    "hint_after",
                    builder.games.models.fields.NumberField(
                        blank=True,
                        help_text="A hand points at a card when nobody taps. Empty means never.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(
                                1, "Use a number from 1 to 60."
                            ),
                            django.core.validators.MaxValueValidator(
                                60, "Use a number from 1 to 60."
                            ),
                        ],
                        verbose_name="Hint after (seconds)",
                    ),
                ),
                (
                    "show_intro",
                    models.BooleanField(
                        default=False,
                        help_text="Off: the board is there at once.",
                        verbose_name="Start with an intro",
                    ),
                ),
                (
                    "cta_url",
                    builder.games.models.fields.LinkField(
                        blank=True,
                        help_text="Where the end card's button takes people. It may hold {code}.",
                        max_length=2000,
                        verbose_name="CTA link",
                    ),
                ),
                (
                    "app_store_url",
                    builder.games.models.fields.LinkField(
                        blank=True,
                        help_text="In an exported ad on an iPhone or iPad, it replaces the CTA link.",
                        max_length=2000,
                        verbose_name="App Store link",
                    ),
                ),
                (
                    "google_play_url",
                    builder.games.models.fields.LinkField(
                        blank=True,
                        help_text="In an exported ad on Android, it replaces the CTA link.",
                        max_length=2000,
                        verbose_name="Google Play link",
                    ),
                ),
                (
                    "cta_keeps_utm",
                    models.BooleanField(
                        default=False,
                        help_text="A tag that the link has already is left as it is.",
                        verbose_name="Pass the visitor’s utm tags on to the link",
                    ),
                ),
                (
                    "cta_target",
                    models.CharField(
                        choices=[("new_tab", "A new tab"), ("same_tab", "The same tab")],
                        default="new_tab",
                        help_text="The same tab replaces the page that the game is on.",
                        max_length=10,
                        verbose_name="Open the link in",
                    ),
                ),
                (
                    "lead_form",
                    models.CharField(
                        choices=[
                            ("none", "Never"),
                            ("before_play", "Before play"),
                            ("before_reward", "Between the win and the reward"),
                        ],
                        default="none",
                        max_length=15,
                        verbose_name="Ask for an email",
                    ),
                ),
                (
                    "lead_skippable",
                    models.BooleanField(
                        default=False,
                        help_text="They still get any reward.",
                        verbose_name="Visitors may skip the form",
                    ),
                ),
                (
                    "lead_name",
                    models.CharField(
                        choices=[
                            ("no", "Don’t ask"),
                            ("optional", "Optional"),
                            ("required", "Required"),
                        ],
                        default="no",
                        max_length=10,
                        verbose_name="Ask for a name",
                    ),
                ),
                (
                    "lead_phone",
                    models.CharField(
                        choices=[
                            ("no", "Don’t ask"),
                            ("optional", "Optional"),
                            ("required", "Required"),
                        ],
                        default="no",
                        max_length=10,
                        verbose_name="Ask for a phone number",
                    ),
                ),
                (
                    "lead_questions",
                    models.TextField(
                        blank=True,
                        help_text="One a line. A * makes it required, and choices follow bars: Favourite flavour* | Mango | Lime",
                        max_length=2000,
                        validators=[builder.games.models.lead_settings.validate_questions],
                        verbose_name="Your own questions",
                    ),
                ),
                (
                    "lead_terms_url",
                    builder.games.models.fields.LinkField(
                        blank=True, max_length=2000, verbose_name="Link to the terms"
                    ),
                ),
                (
                    "lead_privacy_url",
                    builder.games.models.fields.LinkField(
                        blank=True, max_length=2000, verbose_name="Link to the privacy notice"
                    ),
                ),
                (
                    "lead_terms_text",
                    models.CharField(
                        default="I accept the terms.",
                        help_text="It must be ticked. Each lead keeps the wording that was agreed to.",
                        max_length=300,
                        verbose_name="Terms box",
                    ),
                ),
                (
                    "lead_marketing_text",
                    models.CharField(
                        blank=True,
                        default="Send me news and offers by email.",
                        help_text="It may be left unticked. Empty means no such box.",
                        max_length=300,
                        verbose_name="Marketing box",
                    ),
                ),
                (
                    "lead_age_text",
                    models.CharField(
                        blank=True,
                        help_text="Like “I am 18 or older.” It must be ticked. Empty means no such box.",
                        max_length=300,
                        verbose_name="Age box",
                    ),
                ),
                (
                    "reward_code",
                    models.CharField(
                        choices=[
                            ("none", "None"),
                            ("shared", "One shared code"),
                            ("unique", "Unique codes"),
                        ],
                        default="none",
                        help_text="Write {code} in the CTA link to pass it on.",
                        max_length=10,
                        verbose_name="Code on the end card",
                    ),
                ),
                (
                    "shared_code",
                    models.CharField(
                        blank=True,
                        help_text="For “One shared code”. It is in the page, so it is no secret.",
                        max_length=64,
                    ),
                ),
                (
                    "reward_level",
                    models.IntegerField(
                        default=1,
                        help_text="For a game with levels. A later one counts too.",
                        validators=[
                            django.core.validators.MinValueValidator(
                                1, "Use a number from 1 to 1,000."
                            ),
                            django.core.validators.MaxValueValidator(
                                1000, "Use a number from 1 to 1,000."
                            ),
                        ],
                        verbose_name="Level that earns the reward",
                    ),
                ),
                (
                    "codes_per_day",
                    models.IntegerField(
                        blank=True,
                        default=500,
                        help_text="Wins can be scripted, so this caps the loss. Empty means no cap.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(
                                1, "Use a number from 1 to 1,000,000."
                            ),
                            django.core.validators.MaxValueValidator(
                                1000000, "Use a number from 1 to 1,000,000."
                            ),
                        ],
                        verbose_name="Unique codes a day",
                    ),
                ),
                (
                    "codes_per_address",
                    models.IntegerField(
                        blank=True,
                        default=10,
                        help_text="Raise it for an office or a venue. Empty means no limit.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(
                                1, "Use a number from 1 to 100,000."
                            ),
                            django.core.validators.MaxValueValidator(
                                100000, "Use a number from 1 to 100,000."
                            ),
                        ],
                        verbose_name="Unique codes a day for one network address",
                    ),
                ),
                (
                    "one_code_per_email",
                    models.BooleanField(
                        default=False,
                        help_text="This needs the lead form.",
                        verbose_name="One unique code for each email",
                    ),
                ),
                (
                    "code_fallback",
                    models.CharField(
                        default="Sorry, we have no code for you this time.",
                        help_text="Winners see it when the codes have run out, or a limit is reached.",
                        max_length=200,
                        verbose_name="Text when there is no code",
                    ),
                ),
                (
                    "sound",
                    models.BooleanField(
                        default=False,
                        help_text="Silent until the first tap, with a mute button.",
                        verbose_name="Sound effects",
                    ),
                ),
                (
                    "music",
                    models.BooleanField(default=False, help_text="A loop in the background."),
                ),
                (
                    "language",
                    models.CharField(
                        default="en",
                        help_text="A code like de or pt-BR, which gives screen readers the right voice.",
                        max_length=35,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*\\Z",
                                "Use a language code, like de or pt-BR.",
                            )
                        ],
                    ),
                ),
                (
                    "right_to_left",
                    models.BooleanField(
                        default=False, help_text="For Arabic, Hebrew, Persian and Urdu."
                    ),
                ),
                (
                    "small_print",
                    models.TextField(
                        blank=True, help_text="Stands on every scene.", max_length=300
                    ),
                ),
                (
                    "rules_url",
                    builder.games.models.fields.LinkField(
                        blank=True,
                        help_text="Stands beside the small print.",
                        max_length=2000,
                        verbose_name="Link to the official rules",
                    ),
                ),
                (
                    "words",
                    models.JSONField(
                        blank=True,
                        default=dict,
                        validators=[builder.games.models.wording_settings.validate_words],
                    ),
                ),
                (
                    "preset",
                    models.CharField(
                        choices=[
                            ("classic", "Classic"),
                            ("ranked", "Ranked"),
                            ("endless", "Endless"),
                            ("memorise", "Memorise"),
                        ],
                        default="classic",
                        max_length=20,
                    ),
                ),
                (
                    "preview_token",
                    models.CharField(blank=True, db_index=True, editable=False, max_length=32),
                ),
                ("revision", models.PositiveIntegerField(default=0, editable=False)),
                ("updated_at", models.DateTimeField(auto_now=True, verbose_name="last saved")),
                (
                    "background_landscape",
                    models.ForeignKey(
                        blank=True,
                        help_text="Fills a wide frame.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.picture",
                        verbose_name="Background in landscape",
                    ),
                ),
                (
                    "background_portrait",
                    models.ForeignKey(
                        blank=True,
                        help_text="Fills a tall frame.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.picture",
                        verbose_name="Background in portrait",
                    ),
                ),
                (
                    "font",
                    models.ForeignKey(
                        blank=True,
                        help_text="TTF, OTF, WOFF or WOFF2, licensed for use on the web.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.font",
                        verbose_name="Font",
                    ),
                ),
                (
                    "item_background",
                    models.ForeignKey(
                        blank=True,
                        help_text="The back of every card.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.picture",
                        verbose_name="Item Background",
                    ),
                ),
                (
                    "logo",
                    models.ForeignKey(
                        blank=True,
                        help_text="Shown above the board and on the scenes.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.picture",
                        verbose_name="Logo",
                    ),
                ),
                (
                    "sound_flip",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.sound",
                        verbose_name="Flip sound",
                    ),
                ),
                (
                    "sound_gain",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.sound",
                        verbose_name="Sound for points gained",
                    ),
                ),
                (
                    "sound_loss",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.sound",
                        verbose_name="Sound for points lost",
                    ),
                ),
                (
                    "sound_match",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.sound",
                        verbose_name="Match sound",
                    ),
                ),
                (
                    "sound_mismatch",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.sound",
                        verbose_name="Mismatch sound",
                    ),
                ),
                (
                    "sound_music",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.sound",
                        verbose_name="Music loop",
                    ),
                ),
                (
                    "updated_by",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="by",
                    ),
                ),
            ],
            options={
                "permissions": [("publish_game", "Can publish game")],
            },
            bases=("player.campaign", models.Model),
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "text",
                    models.CharField(
                        blank=True, help_text="Shown in place of a picture.", max_length=60
                    ),
                ),
                ("second_text", models.CharField(blank=True, max_length=60)),
                (
                    "label",
                    models.CharField(
                        blank=True,
                        help_text="What a screen reader says for the card.",
                        max_length=60,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="items",
                        to="games.game",
                    ),
                ),
                (
                    "image",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.picture",
                        verbose_name="Picture",
                    ),
                ),
                (
                    "second_image",
                    models.ForeignKey(
                        blank=True,
                        help_text="Makes the pair's other card differ.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.picture",
                        verbose_name="Second picture",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Trigger",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "uid",
                    models.SlugField(
                        db_index=False, default=builder.games.models.trigger.new_uid, max_length=40
                    ),
                ),
                (
                    "name",
                    models.CharField(blank=True, help_text="Sent with the webhook.", max_length=60),
                ),
                (
                    "variable",
                    models.CharField(
                        choices=[
                            ("score", "Score"),
                            ("moves", "Moves"),
                            ("matches", "Matches"),
                            ("errors", "Errors"),
                            ("time", "Time (s)"),
                        ],
                        default="score",
                        max_length=10,
                    ),
                ),
                (
                    "comparison",
                    models.CharField(
                        choices=[("reaches", "reaches"), ("drops_to", "drops to")],
                        default="reaches",
                        max_length=10,
                    ),
                ),
                (
                    "value",
                    builder.games.models.fields.NumberField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(
                                0, "Use a number from 0 to 100,000,000."
                            ),
                            django.core.validators.MaxValueValidator(
                                100000000, "Use a number from 0 to 100,000,000."
                            ),
                        ],
                    ),
                ),
                (
                    "basis",
                    models.CharField(
                        choices=[
                            ("number", "in total"),
                            ("per_pair", "per pair"),
                            ("every_pair", "every pair found"),
                        ],
                        default="number",
                        max_length=10,
                    ),
                ),
                (
                    "scene",
                    models.CharField(
                        blank=True,
                        choices=[("end_card", "End card"), ("retry", "Retry")],
                        max_length=10,
                    ),
                ),
                ("webhook", models.BooleanField(default=True, verbose_name="send a webhook")),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="triggers",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Scene",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("intro", "Intro"),
                            ("end_card", "End card"),
                            ("retry", "Retry"),
                            ("coming_soon", "Coming soon"),
                            ("ended", "Ended"),
                        ],
                        max_length=20,
                    ),
                ),
                ("headline", models.CharField(blank=True, max_length=80)),
                ("text", models.TextField(blank=True, max_length=300)),
                (
                    "button",
                    models.CharField(blank=True, max_length=30, verbose_name="button label"),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scenes",
                        to="games.game",
                    ),
                ),
                (
                    "image",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="assets.picture",
                        verbose_name="Picture",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("game", "kind"), name="one_scene_a_kind")
                ],
            },
        ),
    ]
