from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models, transaction
from django.utils import timezone

from builder.webhooks.addresses import validate_url
from builder.webhooks.formats.hosts import chat_of
from builder.webhooks.signing import new_secret
from player.rewards.leads import LEAD_CAPTURED

EVENT_TYPES = {
    "trigger.fired": "Trigger fired",
    "round.finished": "Round finished",
    "cta.clicked": "CTA clicked",
    LEAD_CAPTURED: "Lead captured",
    "code.issued": "Code issued",
    "prize.awarded": "Prize awarded",
}


def validate_event_types(types: object) -> None:
    known = list(EVENT_TYPES)
    if not isinstance(types, list) or any(each not in known for each in types):
        raise ValidationError(f"Give a list of event types out of {', '.join(known)}.")


class Endpoint(models.Model):
    """An address that receives one game's events."""

    class Format(models.TextChoices):
        STANDARD = "standard", "Your own server"
        FLAT = "flat", "Zapier, Make or a spreadsheet"
        SLACK = "slack", "Slack"
        DISCORD = "discord", "Discord"
        TEAMS = "teams", "Microsoft Teams"

    game = models.ForeignKey("player.Campaign", models.CASCADE, related_name="endpoints")
    url = models.CharField(
        "address",
        max_length=2000,
        validators=[validate_url],
        help_text="Where this game's events are sent, like https://example.com/webhooks.",
    )
    format = models.CharField(
        max_length=10, choices=Format, default=Format.STANDARD, db_default=Format.STANDARD
    )
    sends_personal_data = models.BooleanField(
        "include personal data and reward codes",
        default=False,
        db_default=False,
        help_text="Everyone in the chat can read them, even after you erase the lead.",
    )
    event_types = models.JSONField(
        "events",
        default=list,
        blank=True,
        validators=[validate_event_types],
        help_text="With none chosen it gets every event, including kinds that are added later.",
    )
    authorization = models.CharField(
        "Authorization header",
        max_length=4000,
        blank=True,
        validators=[
            RegexValidator(
                r"\A[ -~]*\Z", "Use one line of unaccented letters, digits and punctuation."
            )
        ],
        help_text="Only if your server asks for one, like Bearer abc123. It is not shown again.",
    )
    secret = models.CharField(max_length=100, default=new_secret, editable=False)
    previous_secret = models.CharField(max_length=100, blank=True, editable=False)
    previous_secret_expires_at = models.DateTimeField(null=True, editable=False)
    enabled = models.BooleanField(
        default=True, help_text="While this is off, deliveries wait. Turn it on to send them."
    )
    disabled_reason = models.TextField(blank=True, editable=False)
    failing_since = models.DateTimeField(null=True, editable=False)  # a success clears it
    paused_until = models.DateTimeField(
        null=True,
        editable=False,
        help_text="Set while its server is overloaded. After this time, one delivery is tried.",
    )
    pauses = models.PositiveSmallIntegerField(db_default=0, default=0, editable=False)  # in a row

    def __str__(self) -> str:
        """Marks a hidden address with a little of its hash, so that two chats can be told apart."""
        shown = self.masked_url.partition("://")[2]
        if self.masked_url == self.url:
            return shown
        return f"Chat {sha256(self.url.encode()).hexdigest()[:4].upper()} · {shown}"

    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        """Saves the endpoint and, if that enables it, sends what it missed."""
        self.event_types = list(dict.fromkeys(self.event_types or []))
        stored = Endpoint.objects.filter(pk=self.pk)
        disabled = stored.filter(enabled=False).first()
        if disabled or stored.exclude(url=self.url).exists():
            self.paused_until, self.pauses = None, 0
        super().save(*args, **kwargs)
        if disabled and stored.filter(enabled=True).update(disabled_reason="", failing_since=None):
            self.disabled_reason, self.failing_since = "", None
            self.deliveries.missed(disabled.failing_since).start_over()

    @property
    def is_paused(self) -> bool:
        return self.paused_until is not None and self.paused_until > timezone.now()

    @property
    def host(self) -> str:
        """Names the endpoint in logs and mail, since a path or a query is often a secret."""
        return urlsplit(self.url).hostname or ""

    @property
    def is_chat(self) -> bool:
        return self.format in (self.Format.SLACK, self.Format.DISCORD, self.Format.TEAMS)

    @property
    def masked_url(self) -> str:
        """Gives the address as it may be shown. Whoever knows a chat's can post there."""
        if self.is_chat or chat_of(self.url):
            return f"{urlsplit(self.url).scheme}://{self.host}/…"
        return self.url

    def authorization_for(self, url: str) -> str:
        """Returns the stored header, unless `url` is on a host that it was not meant for."""
        with suppress(ValueError):  # a form asks before the address is validated
            if urlsplit(url).netloc.lower() == urlsplit(self.url).netloc.lower():
                return self.authorization
        return ""

    def secrets_at(self, moment: datetime) -> list[str]:
        """Lists the signing secrets, including the previous one for a while after a rotation."""
        expiry = self.previous_secret_expires_at
        return [self.secret, self.previous_secret] if expiry and moment < expiry else [self.secret]
