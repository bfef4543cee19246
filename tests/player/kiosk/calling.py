"""Calls, as a kiosk sends them."""

import json

from django.test import Client

SECRET = "s3cret-s3cret_s3cret0123"
DEVICE_CLOCK = 1_000_000_000_000  # years out, which must not matter


def with_kiosk(release, **live):
    campaign = release.campaign
    for name, value in {"kiosk_secret": SECRET, **live}.items():
        setattr(campaign, name, value)
    campaign.save()
    return release


def tablet(secret=SECRET):
    return Client(headers={"Pairplay-Kiosk": secret})


def waited(delay):
    """The fields of a call that has waited on the device for this long."""
    return {
        "happened_at": DEVICE_CLOCK - int(delay.total_seconds() * 1000),
        "sent_at": DEVICE_CLOCK,
    }


def send_view(client, **fields):
    body = json.dumps({"release": 1} | fields)
    return client.post("/play/spring-drop/view/", body, content_type="text/plain")
