"""Makes up the event that tests an endpoint."""

from datetime import UTC, datetime
from secrets import token_hex
from typing import Any

from builder.webhooks.models import EVENT_TYPES, Delivery, Endpoint
from player.models import Lead

EXTRAS: dict[str, dict[str, Any]] = {
    "trigger.fired": {"trigger": "Test", "trigger_id": "test", "scene": "end_card"},
    "code.issued": {"code": "TEST-CODE"},
    "prize.awarded": {"prize": "Test prize", "prize_reference": "TEST-2345", "code": "TEST-CODE"},
    "lead.captured": {
        "lead": Lead(
            email="test@example.com",
            name="Test Lead",
            phone="+1 202 555 0100",
            answers={"Favourite flavour": "Mango"},
            consents={
                "terms": {"text": "I accept the terms.", "agreed": True},
                "marketing": {"text": "Send me news and offers by email.", "agreed": False},
            },
            terms_url="https://example.com/terms",
            privacy_url="https://example.com/privacy",
            created_at=datetime(2026, 1, 1, tzinfo=UTC),
        ).details()
    },
}


def sample_delivery(endpoint: Endpoint, event_type: str | None = None) -> Delivery:
    """Returns an unsaved delivery, by default of the endpoint's first type, which it handles."""
    event_type = event_type or next(iter(endpoint.event_types or EVENT_TYPES))
    live = endpoint.game.live_release
    data = {
        "test": True,
        "game": endpoint.game.slug,
        "release": 1,
        "play": token_hex(16),
        "round": 1,
        "level": 1,
        "outcome": "won",
        "score": 100,
        "moves": 12,
        "ref": None,
        "utm": {"utm_source": "newsletter"},
        "language": live.document["language"] if live else "en",
        "variant": "a",
        **EXTRAS.get(event_type, {}),
    }
    return Delivery(
        endpoint=endpoint,
        webhook_id=f"msg_{token_hex(16)}",
        type=event_type,
        data=data,
        failures=0,
        due_at=None,
    )
