"""Says what happened in a few words, which each chat then puts into its own markup."""

import re
from typing import Any, NamedTuple

from builder.webhooks.models import Delivery

LONGEST_TEXT = 120  # characters
MOST_ANSWERS = 6
# Controls, line breaks, halves of characters, and marks that turn the rest of a line round.
UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]+")


class Message(NamedTuple):
    """Holds unescaped lines of text. Only a fact's value can come from a visitor."""

    headline: str
    facts: list[tuple[str, str]]  # a label and a value each


def message_of(delivery: Delivery) -> Message:
    data, endpoint = delivery.data, delivery.endpoint
    utm = data.get("utm") or {}
    facts = [
        *(_personal_facts(delivery) if endpoint.sends_personal_data else []),
        ("Score", data.get("score")),
        ("Moves", data.get("moves")),
        ("Level", data["level"] if data.get("level", 1) != 1 else None),
        ("Source", utm.get("utm_source")),
        ("Campaign", utm.get("utm_campaign")),
    ]
    headline = f"{_line(endpoint.game.name)}: {_what_happened(delivery)}"
    lines = [(_line(label), _line(value)) for label, value in facts]
    return Message(
        f"Test message. {headline}" if data.get("test") else headline,
        [(label, value) for label, value in lines if value],
    )


def _what_happened(delivery: Delivery) -> str:
    match delivery.type, delivery.data.get("outcome"):
        case "round.finished", ("won" | "lost") as outcome:
            return f"a visitor {outcome} a round"
        case "trigger.fired", _:
            return f"a visitor set off “{_line(delivery.data.get('trigger'))}”"
        case "cta.clicked", _:
            return "a visitor tapped the call to action"
        case "lead.captured", _:
            return "a new lead came in"
        case "code.issued", _:
            return "a visitor got a reward code"
        case "prize.awarded", _:
            return f"a visitor won “{_line(delivery.data.get('prize'))}”"
        case _:
            return delivery.get_type_display().lower()


def _personal_facts(delivery: Delivery) -> list[tuple[str, Any]]:
    """Lists what can identify a person or be redeemed. A site's `ref` is often a customer's id."""
    lead = delivery.details().get("lead") or {}
    return [
        ("Name", lead.get("name")),
        ("Email", lead.get("email")),
        ("Phone", lead.get("phone")),
        ("Code", delivery.data.get("code")),
        ("Prize reference", delivery.data.get("prize_reference")),
        ("Reference", delivery.data.get("ref")),
        *list(lead.get("answers", {}).items())[:MOST_ANSWERS],
    ]


def _line(value: object) -> str:
    text = "" if value is None else UNPRINTABLE.sub(" ", str(value)).strip()
    return text if len(text) <= LONGEST_TEXT else f"{text[: LONGEST_TEXT - 1]}…"
