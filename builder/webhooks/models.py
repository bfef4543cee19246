import json
from typing import Any

from django.db import models
from django.utils import timezone

from builder.webhooks.addresses import validate_url
from builder.webhooks.signing import new_secret

EVENT_TYPES = {
    "trigger.fired": "Trigger fired",
    "round.finished": "Round finished",
    "cta.clicked": "CTA clicked",
}


class Endpoint(models.Model):
    """An address that receives one game's events."""

    game = models.ForeignKey("player.Campaign", models.CASCADE, related_name="endpoints")
    url = models.CharField(
        "address",
        max_length=2000,
        validators=[validate_url],
        help_text="Where this game's events are sent, like https://example.com/webhooks.",
    )
    secret = models.CharField(max_length=100, default=new_secret, editable=False)
    enabled = models.BooleanField(
        default=True, help_text="While this is off, deliveries wait. Turn it on to send them."
    )
    disabled_reason = models.CharField(max_length=200, blank=True, editable=False)

    def __str__(self) -> str:
        return self.url.partition("://")[2]

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.enabled:
            self.disabled_reason = ""
        super().save(*args, **kwargs)


class Delivery(models.Model):
    """One event on its way to one endpoint. This table is the outbox."""

    class State(models.TextChoices):
        WAITING = "waiting"
        RETRYING = "retrying"
        DELIVERED = "delivered"
        FAILED = "failed"

    endpoint = models.ForeignKey(
        Endpoint, models.CASCADE, related_name="deliveries", db_index=False
    )
    webhook_id = models.CharField("webhook ID", max_length=40)
    type = models.CharField("event", max_length=40, choices=EVENT_TYPES)
    data = models.JSONField()
    created_at = models.DateTimeField("happened", default=timezone.now)
    state = models.CharField("status", max_length=10, choices=State, db_default=State.WAITING)
    failures = models.PositiveSmallIntegerField(db_default=0)  # its place in the retry schedule
    due_at = models.DateTimeField("next attempt", null=True, default=timezone.now)
    leased_until = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "deliveries"
        default_permissions = ["view"]
        constraints = [
            models.UniqueConstraint(fields=["endpoint", "webhook_id"], name="one_delivery_an_event")
        ]
        indexes = [
            # Finished deliveries leave this index, so a long log does not slow the sender.
            models.Index(
                fields=["endpoint", "due_at", "id"],
                condition=models.Q(due_at__isnull=False),
                name="due_deliveries",
            )
        ]

    def __str__(self) -> str:
        return self.get_type_display()

    def body(self, indent: int | None = None) -> str:
        payload = {"type": self.type, "timestamp": self.created_at.isoformat(), "data": self.data}
        return json.dumps(payload, indent=indent, ensure_ascii=False)


class Attempt(models.Model):
    """One try at a delivery, and what came back."""

    delivery = models.ForeignKey(Delivery, models.CASCADE, related_name="attempts")
    started_at = models.DateTimeField()
    duration = models.DurationField()
    status = models.PositiveSmallIntegerField(null=True)  # HTTP's; none without an answer
    reply = models.TextField(blank=True)  # only its start
    problem = models.TextField(blank=True)  # a sentence; empty on success

    class Meta:
        default_permissions = ()
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.problem or "Delivered."
