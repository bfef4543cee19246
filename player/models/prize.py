from secrets import token_hex

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone

MAX_NAME = 80
MAX_TEXT = 300
MAX_QUANTITY = 1_000_000
MAX_MOMENTS = 100_000  # the most stock that one prize can give at secret moments


def new_key() -> str:
    return token_hex(8)


class Prize(models.Model):
    """One tier of prizes. Whoever changes it locks the campaign's `Stock` first."""

    class Way(models.TextChoices):
        EVERY_WIN = "every_win", "To every win, while stock lasts"
        MOMENTS = "moments", "At secret moments"
        DRAW = "draw", "By a draw"

    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="prizes")
    # Names it in a form and a game file, so that sending either again adds no second prize.
    key = models.CharField(max_length=32, default=new_key, editable=False)
    position = models.PositiveIntegerField(default=0)
    name = models.CharField(max_length=MAX_NAME)
    text = models.CharField(max_length=MAX_TEXT, blank=True)
    picture = models.JSONField(null=True, blank=True)  # an `Image`, as a release holds one
    translations = models.JSONField(default=dict, blank=True)  # {"de": {"name": …, "text": …}}
    award = models.CharField(max_length=9, choices=Way, default=Way.EVERY_WIN)
    quantity = models.PositiveIntegerField(validators=[MaxValueValidator(MAX_QUANTITY)])
    min_score = models.BigIntegerField(null=True, blank=True)
    # Moments fall from the first hour until the second, by the game's clock.
    from_hour = models.PositiveSmallIntegerField(default=0, validators=[MaxValueValidator(23)])
    to_hour = models.PositiveSmallIntegerField(
        default=24, validators=[MinValueValidator(1), MaxValueValidator(24)]
    )
    awarded = models.PositiveIntegerField(default=0, editable=False)
    retired = models.BooleanField(default=False, editable=False)  # its stock was cut on purpose
    has_codes = models.BooleanField(default=False, editable=False)  # then it is out when they are
    unused_codes = models.IntegerField(default=0, editable=False)
    planned_for = models.JSONField(null=True, editable=False)  # the terms that its moments follow

    class Meta:
        default_permissions = ()
        ordering = ["position", "id"]

    def __str__(self) -> str:
        return self.name

    @property
    def left(self) -> int:
        """Counts how many can still be given."""
        left = max(self.quantity - self.awarded, 0)
        return min(left, self.unused_codes) if self.has_codes else left


class Moment(models.Model):
    """A time from which one prize can be won. One that is still to come must show nowhere."""

    prize = models.ForeignKey(Prize, models.CASCADE, related_name="moments")
    at = models.DateTimeField()
    taken = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(
                fields=["prize", "at"], condition=models.Q(taken=False), name="open_moments"
            )
        ]

    def __str__(self) -> str:
        return "A secret moment"


class Award(models.Model):
    """A prize that was won. It outlives its play, so a clean-up frees no stock."""

    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="awards", db_index=False)
    prize = models.ForeignKey(Prize, models.RESTRICT, related_name="awards", db_index=False)
    play = models.ForeignKey("Play", models.SET_NULL, null=True, related_name="awards")
    person = models.CharField(max_length=64, blank=True)  # as on a ticket; empty with no form
    code = models.OneToOneField("Code", models.SET_NULL, null=True, related_name="award")
    reference = models.CharField(max_length=12)  # for the winner to show, and staff to look up
    drawn = models.BooleanField(default=False)  # or else it is an instant prize
    mailed = models.BooleanField(default=False)
    awarded_at = models.DateTimeField(default=timezone.now)
    handed_over_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["play"], condition=models.Q(drawn=False), name="one_instant_award_a_play"
            ),
            models.UniqueConstraint(fields=["campaign", "reference"], name="one_award_a_reference"),
        ]
        indexes = [
            models.Index(fields=["campaign", "awarded_at", "id"], name="awards_by_time"),
            models.Index(fields=["prize", "awarded_at", "id"], name="awards_by_prize"),
            models.Index(fields=["campaign", "person", "awarded_at"], name="awards_by_person"),
        ]

    def __str__(self) -> str:
        return f"Award {self.pk}"


class RefusedPrize(models.Model):
    """A play that won and has had no prize. `cause` is that of its latest win."""

    class Cause(models.TextChoices):
        NO_LUCK = "no_luck", "No secret moment was waiting"
        TRIED = "tried", "Their entry had already had its try"
        LOW_SCORE = "low_score", "Their score was too low"
        NONE_LEFT = "none_left", "No prizes were left"
        DAILY_CAP = "daily_cap", "The daily cap was reached"
        ADDRESS_LIMIT = "address_limit", "Their network address had reached its limit"
        NO_ENTRY = "no_entry", "They had no valid entry"
        TOO_FAST = "too_fast", "The round was faster than a person can play"
        CLOSED = "closed", "The game was closed"

    play = models.OneToOneField("Play", models.CASCADE, primary_key=True, related_name="+")
    campaign = models.ForeignKey(
        "Campaign", models.CASCADE, related_name="refused_prizes", db_index=False
    )
    cause = models.CharField(max_length=20, choices=Cause)
    refused_at = models.DateTimeField()
    verdicts = models.JSONField(default=dict)  # the final causes of its latest rounds, by number
    tried = models.JSONField(default=list)  # the ids of the prizes whose moments it has tried for

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["campaign", "cause", "refused_at"], name="refused_prizes")]

    def __str__(self) -> str:
        return self.get_cause_display()
