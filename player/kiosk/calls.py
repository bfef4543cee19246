"""Tells a kiosk's call from any other, and works out when it happened."""

from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any

from django.core.cache import cache
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from player.guards.refusal import Refusal
from player.models import Campaign
from player.models.live_cache import find_campaign
from player.plays.report import is_whole

HEADER = "Pairplay-Kiosk"
LONGEST_WAIT = timedelta(days=30)
REMEMBERED = timedelta(days=1)
LAST_MILLISECOND = 2**46  # in the year 4199


def campaign_opened_by(slug: str, secret: str) -> Campaign | None:
    campaign = find_campaign(slug)
    if campaign and secret and constant_time_compare(secret, campaign.kiosk_secret):
        return campaign
    return None


def happened_at(campaign: Campaign, body: dict[str, Any]) -> datetime | None:
    """Dates a call that waited on the device. One that did not wait gives None.

    Both of its times are the device's, so only their difference is believed. If the device's clock
    was set meanwhile, the result still lies between the campaign's start and now.
    """
    if "happened_at" not in body:
        return None
    for name in ("happened_at", "sent_at"):
        if not is_whole(body.get(name), 0, LAST_MILLISECOND):
            raise Refusal(400, f"{name} must be a whole number of milliseconds since 1970.")
    now = timezone.now()
    then = now - min(timedelta(milliseconds=body["sent_at"] - body["happened_at"]), LONGEST_WAIT)
    return min(max(then, campaign.starts_at or then), now)


def is_repeat(slug: str, body: dict[str, Any]) -> bool:
    """Recognises a view that a device sends again because the answer was lost.

    Views have no rows of their own, so the cache alone remembers them.
    """
    if "key" not in body:
        return False
    digest = sha256(ascii([slug, body["key"], body.get("left")]).encode()).hexdigest()
    return not cache.add(f"kiosk-view:{digest}", True, REMEMBERED.total_seconds())
