"""A promotion, and visitors who enter it."""

import re

from django.test import Client

from builder.webhooks.mail.content import unpack
from builder.webhooks.models import Mail
from player.models.campaign import ENTRY_SETTINGS
from tests.player.rewards.forms import ENTERED, publish
from tests.plays import Visitor

LIVE = (*ENTRY_SETTINGS, "time_zone", "ends_at", "keep_leads_for")


def promotion(slug="spring-drop", **changes):
    """Gives the live release. Live settings go to the game, and the rest into the document."""
    release = publish(slug, **{name: value for name, value in changes.items() if name not in LIVE})
    change(release, **{name: value for name, value in changes.items() if name in LIVE})
    return release


def change(release, **settings):
    vars(release.campaign).update(settings)
    release.campaign.save()


def send(visitor, email="ann@example.com", address="192.0.2.1", **fields):
    lead = ENTERED | {"email": email} | fields
    return visitor.report(Client(REMOTE_ADDR=address), path="lead", lead=lead)


def enter(release, email="ann@example.com"):
    """Gives "made", "confirm", or why a new play met a limit."""
    answer = send(Visitor(release), email).json()
    return answer.get("why") or answer["entry"]


def entered(release, email="ann@example.com"):
    visitor = Visitor(release)
    assert send(visitor, email).status_code == 200
    return visitor


def confirm(visitor, **body):
    return visitor.report(Client(REMOTE_ADDR="192.0.2.1"), path="confirm", **body).json()


def last_code():
    return re.search(r"\d{6}", unpack(Mail.objects.latest("pk")).body)[0]
