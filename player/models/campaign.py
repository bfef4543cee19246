import math
from collections.abc import Mapping
from datetime import datetime
from functools import cache
from typing import Any, Literal
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from player.sites import validate_sites

FIRST_YEAR, LAST_YEAR = 2000, 2999
YEARS_MESSAGE = f"Give a year from {FIRST_YEAR} to {LAST_YEAR}, or leave it empty."
IDLE_MESSAGE = "Use a number of seconds from 5 to 600."
CODE_LIMITS = ("codes_per_day", "codes_per_address", "one_code_per_email")
ENTRY_SETTINGS = (
    "entries_per_person",
    "entries_period",
    "rounds_per_entry",
    "verify_email",
    "refuse_disposable",
    "mail_prizes",
    "kiosk_idle",
)


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def validate_time_zone(name: str) -> None:
    if name not in time_zones():
        raise ValidationError("Use a time zone's full name, like Europe/Berlin or UTC.")


def _cap(
    label: str, hint: str, most: int, default: int | None
) -> "models.IntegerField[Any, int | None]":
    message = f"Use a number from 1 to {most:,}."
    within = [MinValueValidator(1, message), MaxValueValidator(most, message)]
    return models.IntegerField(
        label, help_text=hint, default=default, validators=within, null=True, blank=True
    )


class Campaign(models.Model):
    """Holds a game's live state. A change here applies at once, without publishing."""

    name = models.CharField(max_length=100, help_text="For your team. Visitors do not see it.")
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
    starts_at = models.DateTimeField(
        "starts", null=True, blank=True, help_text="Until then, visitors see “Coming soon”."
    )
    ends_at = models.DateTimeField(
        "ends", null=True, blank=True, help_text="From then on, visitors see “Ended”."
    )
    time_zone = models.CharField(
        max_length=60,
        default="UTC",
        validators=[validate_time_zone],
        help_text="For the start, the end and the results’ days, like Europe/Berlin.",
    )
    keep_leads_for = models.PositiveIntegerField(
        "erase leads after (days)",
        null=True,
        blank=True,
        default=365,
        validators=[MinValueValidator(1), MaxValueValidator(3650)],
        help_text="Empty keeps them until someone erases them.",
    )
    codes_per_day = _cap(
        "Unique codes a day",
        "Wins can be scripted, so this caps the loss. Empty means no cap.",
        1_000_000,
        500,
    )
    codes_per_address = _cap(
        "Unique codes a day for one network address",
        "Raise it for an office or a venue. Empty means no limit.",
        100_000,
        10,
    )
    one_code_per_email = models.BooleanField(
        "One unique code for each email", default=False, help_text="This needs the lead form."
    )
    entries_per_person = _cap(
        "Entries for each person", "A person is a mailbox. Empty means no limit.", 1000, None
    )
    entries_period = models.CharField(
        "Count entries",
        max_length=8,
        choices=[("day", "Each day"), ("campaign", "Over the whole campaign")],
        default="day",
        help_text="A day runs from midnight to midnight in the game’s time zone.",
    )
    rounds_per_entry = _cap(
        "Rounds in each entry",
        "Each level and each new try is a round. Empty means no limit.",
        1000,
        None,
    )
    verify_email = models.BooleanField(
        "Confirm the email address",
        default=False,
        help_text="Visitors type a short code that is mailed to them.",
    )
    refuse_disposable = models.BooleanField(
        "Refuse disposable email addresses",
        default=False,
        help_text="Those of known throwaway services, such as Mailinator.",
    )
    mail_prizes = models.BooleanField(
        "Mail winners their prize",
        default=False,
        help_text="With its code, in the winner’s language.",
    )
    kiosk_idle = models.PositiveSmallIntegerField(
        "Reset the kiosk after (seconds)",
        default=30,
        validators=[MinValueValidator(5, IDLE_MESSAGE), MaxValueValidator(600, IDLE_MESSAGE)],
        help_text="How long nobody touches it before it is cleared for the next visitor.",
    )
    kiosk_secret = models.CharField(max_length=64, blank=True, editable=False)  # empty: no kiosk
    has_prizes = models.BooleanField(default=False, editable=False)  # so a page needs no query
    live_release = models.ForeignKey(
        "Release", models.SET_NULL, null=True, editable=False, related_name="+"
    )
    # Set while traffic shifts by itself: {"test": 2, "shares": {"a": 0.3, …}}, with the day and the
    # release that they were worked out for. The shares hold only while that test is the live one.
    traffic_shares = models.JSONField(null=True, editable=False)

    class Meta:
        verbose_name = "game"
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("player:page", args=[self.slug])

    @property
    def limits_entries(self) -> bool:
        """Says whether every reward needs a valid entry."""
        counts = self.entries_per_person or self.rounds_per_entry
        return bool(counts or self.verify_email or self.refuse_disposable)

    def closed_scene(self, at: datetime | None = None) -> Literal["coming_soon", "ended"] | None:
        """Names the scene that visitors see in place of the game outside its schedule."""
        now = at or timezone.now()
        if self.starts_at and now < self.starts_at:
            return "coming_soon"
        return "ended" if self.ends_at and now >= self.ends_at else None

    def limits_loosened_by(self, values: Mapping[str, Any]) -> list[str]:
        """Names the limits on codes that would let more out, if they took these values."""

        def room(limit: int | None) -> float:
            return -limit if isinstance(limit, bool) else limit or math.inf

        given = [name for name in CODE_LIMITS if name in values]
        return [name for name in given if room(values[name]) > room(getattr(self, name))]

    def schedule_errors(self) -> dict[str, str]:
        for name, moment in [("starts_at", self.starts_at), ("ends_at", self.ends_at)]:
            if moment and not FIRST_YEAR <= moment.year <= LAST_YEAR:
                return {name: YEARS_MESSAGE}
        if self.starts_at and self.ends_at and self.ends_at <= self.starts_at:
            return {"ends_at": "The end must come after the start."}
        return {}
