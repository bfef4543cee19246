"""Turns a report's events into deliveries, inside the report's transaction."""

from collections.abc import Sequence
from hashlib import sha256

from django.db import transaction
from django.utils import timezone

from builder.webhooks.courier import nudge
from builder.webhooks.models import Delivery, Endpoint
from player.events import Event


def add_deliveries(campaign_id: int, events: Sequence[Event], **kwargs: object) -> None:
    endpoints = Endpoint.objects.filter(game_id=campaign_id).values_list("pk", "event_types")
    now = timezone.now()  # one timestamp, the same for every endpoint
    deliveries = [
        Delivery(
            endpoint_id=pk,
            webhook_id=webhook_id(event.id),
            type=event.type,
            data=event.data,
            created_at=event.at or now,
            due_at=now,
            # The database's defaults would be compiled as expressions, for every row.
            state=Delivery.State.WAITING,
            failures=0,
        )
        for pk, types in endpoints
        for event in events
        if not types or event.type in types
    ]
    if Delivery.objects.bulk_create(deliveries, ignore_conflicts=True):
        transaction.on_commit(nudge)


def webhook_id(event_id: str) -> str:
    # Hashed to one length and alphabet: a full stop would make the signed text ambiguous.
    return f"msg_{sha256(event_id.encode()).hexdigest()[:32]}"
