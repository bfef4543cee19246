"""Tells the rest of Pairplay what happened in a play."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.dispatch import Signal


@dataclass(frozen=True)
class Event:
    id: str  # unique by play, round and ordinal
    type: str
    data: dict[str, Any]
    at: datetime | None = None  # if it happened before now, as at a kiosk that was offline


# Sent with `campaign_id` and `events`, once for each event, inside the transaction that stores
# the report: what a receiver writes is committed with the report or not at all.
happened = Signal()
