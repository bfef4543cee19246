"""Turns a report's events into deliveries, inside the report's transaction."""

import json
from collections.abc import Sequence
from hashlib import sha256

from django.db import connection, transaction
from django.utils import timezone

from builder.webhooks.courier import nudge
from player.events import Event

# SQL, because every report pays for this, and the ORM would have to read the endpoints first.
# The list of types is matched as text, which SQLite and PostgreSQL spell alike.
ADD_DELIVERIES = """
    INSERT INTO webhooks_delivery (endpoint_id, webhook_id, type, data, created_at, due_at)
    SELECT id, column1, column2, column3, %s, %s FROM webhooks_endpoint, (VALUES {events}) AS event
    WHERE game_id = %s AND (
        CAST(event_types AS TEXT) = '[]' OR CAST(event_types AS TEXT) LIKE '%%"' || column2 || '"%%'
    )
    ON CONFLICT DO NOTHING
"""
EVENT = {"sqlite": "(%s, %s, %s)", "postgresql": "(%s, %s, %s::jsonb)"}


def add_deliveries(campaign_id: int, events: Sequence[Event], **kwargs: object) -> None:
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    sql = ADD_DELIVERIES.format(events=", ".join([EVENT[connection.vendor]] * len(events)))
    values = [v for each in events for v in (webhook_id(each.id), each.type, json.dumps(each.data))]
    with connection.cursor() as cursor:
        cursor.execute(sql, [now, now, *values, campaign_id])
        if cursor.rowcount > 0:
            transaction.on_commit(nudge)


def webhook_id(event_id: str) -> str:
    # Hashed to one length and alphabet: a full stop would make the signed text ambiguous.
    return f"msg_{sha256(event_id.encode()).hexdigest()[:32]}"
