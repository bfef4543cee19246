"""Writes an event as one level of keys, the same ones in the same order for every event."""

from typing import Any
from urllib.parse import urlencode

from builder.webhooks.models import Delivery

OF_A_ROUND = ["game", "release", "play", "round", "level", "outcome", "score", "moves"]
OF_A_PLAY = ["language", "variant", "ref"]
OF_SOME_TYPES = ["trigger", "trigger_id", "scene", "code"]
OF_A_PRIZE = ["prize", "prize_reference"]
UTM = ["utm_source", "utm_medium", "utm_campaign", "utm_term", "utm_content"]
CONSENTS = ["terms", "marketing", "age"]


def flatten(delivery: Delivery) -> dict[str, Any]:
    data = delivery.details()
    utm = data.get("utm") or {}
    others = {name: value for name, value in utm.items() if name not in UTM}
    return {
        "id": delivery.webhook_id,  # a spreadsheet's script cannot read the header
        "type": delivery.type,
        "timestamp": delivery.created_at.isoformat(),
        "test": "test" in data,
        **{key: data.get(key) for key in OF_A_ROUND + OF_A_PLAY},
        **{key: utm.get(key) for key in UTM},
        "utm_other": urlencode(others) or None,
        **{key: data.get(key) for key in OF_SOME_TYPES},
        **_lead_keys(data.get("lead") or {}),
        **{key: data.get(key) for key in OF_A_PRIZE},
    }


def _lead_keys(lead: dict[str, Any]) -> dict[str, Any]:
    answers = (f"{question}: {answer}" for question, answer in lead.get("answers", {}).items())
    keys = {key: lead.get(key) for key in ("email", "name", "phone")}
    keys["answers"] = "\n".join(answers) or None
    for name in CONSENTS:
        consent = lead.get("consents", {}).get(name, {})
        keys[f"consent_{name}"] = consent.get("agreed")
        keys[f"consent_{name}_text"] = consent.get("text")
    return keys | {key: lead.get(key) for key in ("terms_url", "privacy_url")}
