from datetime import UTC, datetime, timedelta

from django.test import Client

from tests.documents import live_campaign
from tests.plays import Visitor

START = datetime(2027, 3, 10, tzinfo=UTC)
DAY = timedelta(days=1)


def promotion(live=None, **changes):
    """A published game with no caps. `live` holds its live settings."""
    campaign = live_campaign(**{"codes_per_day": None, "codes_per_address": None} | changes)
    return change(campaign, **live or {})


def lucky(quantity=48, live=None, **changes):
    campaign = promotion(
        {"starts_at": START, "ends_at": START + 24 * DAY} | (live or {}), **changes
    )
    return campaign, campaign.prizes.create(name="Bike", award="moments", quantity=quantity)


def change(holder, **values):
    holder.refresh_from_db()
    for name, value in values.items():
        setattr(holder, name, value)
    holder.save()
    return holder


def with_codes(prize, *texts):
    for text in texts:
        prize.campaign.codes.create(prize=prize, text=text)
    return change(prize, has_codes=True, unused_codes=len(texts))


def winner(campaign, email=None, **edition):
    visitor = Visitor(campaign.live_release, **edition).win()
    return enter(visitor, email) if email else visitor


def enter(visitor, email):
    answer = visitor.report(Client(), path="lead", lead={"email": email, "terms": True})
    assert answer.status_code == 200, answer.content
    return visitor


def claim(visitor, address="192.0.2.1", headers=None, **changes):
    answer = visitor.report(Client(REMOTE_ADDR=address, headers=headers), path="prize", **changes)
    assert answer.status_code == 200, answer.content
    return answer.json()


def outcome(visitor, **options):
    """Gives the name of the prize, or else the cause."""
    answer = claim(visitor, **options)
    return answer["prize"]["name"] if answer["prize"] else answer["cause"]
