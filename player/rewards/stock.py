"""Locks a campaign's stock, so that whoever changes its codes or prizes takes turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone

from player.models import Campaign, Stock
from player.plays.replay import Recorded
from player.rewards.code_allowance import Allowance


class Turn(NamedTuple):
    """What a win is judged against, as it stands once the stock is locked."""

    stock: Stock
    campaign: Campaign
    now: datetime
    midnight: datetime
    allowance: Allowance


def locked_stock(campaign: Campaign) -> Stock:
    """Locks a campaign's stock. Its writers then take turns, which keeps each limit exact."""
    return Stock.objects.select_for_update().get_or_create(pk=campaign.pk)[0]


@contextmanager
def turn_of(win: Recorded, address: str, wanted: str) -> Iterator[Turn]:
    """Holds the stock for one claim of "codes" or "prizes". A failure refunds the allowance."""
    allowance = None
    try:
        with transaction.atomic():
            stock = locked_stock(win.release.campaign)
            # Not the cached campaign: a marketer who stops a loss stops it in every process.
            campaign = Campaign.objects.select_related("live_release").get(pk=stock.pk)
            now = timezone.now()
            midnight = midnight_before(now, campaign)
            allowance = Allowance(campaign, address, midnight.date(), wanted, win.source.at_kiosk)
            yield Turn(stock, campaign, now, midnight, allowance)
    except Exception:
        if allowance:
            allowance.refund()
        raise


def midnight_before(moment: datetime, campaign: Campaign) -> datetime:
    zone = ZoneInfo(campaign.time_zone)
    return datetime.combine(moment.astimezone(zone), time.min, zone)
