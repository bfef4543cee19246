"""The settings for what a winner gets."""

from django.db import models

from builder.games.models.fields import between


class RewardSettings(models.Model):
    reward_code = models.CharField(
        "Code on the end card",
        max_length=10,
        choices=[("none", "None"), ("shared", "One shared code"), ("unique", "Unique codes")],
        default="none",
        help_text="Write {code} in the CTA link to pass it on.",
    )
    shared_code = models.CharField(
        max_length=64,
        blank=True,
        help_text="For “One shared code”. It is in the page, so it is no secret.",
    )
    reward_level = models.IntegerField(
        "Level that earns the reward",
        default=1,
        validators=between(1, 1000),
        help_text="For a game with levels. A later one counts too.",
    )
    codes_per_day = models.IntegerField(
        "Unique codes a day",
        null=True,
        blank=True,
        default=500,
        validators=between(1, 1_000_000),
        help_text="Wins can be scripted, so this caps the loss. Empty means no cap.",
    )
    codes_per_address = models.IntegerField(
        "Unique codes a day for one network address",
        null=True,
        blank=True,
        default=10,
        validators=between(1, 100_000),
        help_text="Raise it for an office or a venue. Empty means no limit.",
    )
    one_code_per_email = models.BooleanField(
        "One unique code for each email", default=False, help_text="This needs the lead form."
    )
    code_fallback = models.CharField(
        "Text when there is no code",
        max_length=200,
        default="Sorry, we have no code for you this time.",
        help_text="Winners see it when the codes have run out, or a limit is reached.",
    )

    class Meta:
        abstract = True
