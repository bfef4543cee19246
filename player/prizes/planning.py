"""Keeps each prize's moments in step with its stock, its hours and the game's schedule.

A prize records the terms that its moments were laid for, and every award compares them first. So
a change that was cut short is made up for, and one that is repeated moves nothing.
"""

from datetime import datetime
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils import timezone

from player.models import Campaign, Moment, Prize, Release, live_cache
from player.prizes.moments import spread, windows
from player.rewards.stock import locked_stock

BATCH = 5000


@transaction.atomic
def replan(campaign: Campaign) -> None:
    """Lays new moments for each prize whose terms have changed. Awards are never touched."""
    locked_stock(campaign)
    campaign.has_prizes = bool(planned_prizes(Campaign.objects.get(pk=campaign.pk)))
    _note_prizes(campaign.pk, campaign.has_prizes)


def planned_prizes(campaign: Campaign) -> list[Prize]:
    """Lists the prizes, with their moments up to date. Lock the stock, then read the campaign."""
    prizes = list(campaign.prizes.all())
    for prize in prizes:
        if prize.planned_for != (terms := _terms(prize, campaign)):
            _lay_moments(prize, campaign)
            prize.planned_for = terms
            Prize.objects.filter(pk=prize.pk).update(planned_for=terms)
    return prizes


def waiting(prize: Prize) -> int:
    """Counts the moments that have passed and that nobody has taken. Never tell a visitor."""
    return prize.moments.filter(taken=False, at__lte=timezone.now()).count()


def take_moment(prize: Prize, now: datetime) -> bool:
    """Takes the oldest moment that has passed, if there is one."""
    moment = prize.moments.filter(taken=False, at__lte=now).order_by("at").first()
    return bool(moment and Moment.objects.filter(pk=moment.pk).update(taken=True))


def _terms(prize: Prize, campaign: Campaign) -> list[object] | None:
    if prize.award != Prize.Way.MOMENTS:
        return None
    schedule = [each and each.timestamp() for each in (campaign.starts_at, campaign.ends_at)]
    return [prize.quantity, prize.from_hour, prize.to_hour, campaign.time_zone, *schedule]


def _lay_moments(prize: Prize, campaign: Campaign) -> None:
    """Keeps the moments that have passed, and spreads the rest of the stock over the time left."""
    now, untaken = timezone.now(), prize.moments.filter(taken=False)
    left = max(prize.quantity - prize.awarded, 0) if prize.award == Prize.Way.MOMENTS else 0
    passed = untaken.filter(at__lte=now).order_by("at").values_list("at", flat=True)
    times = list(
        (passed.filter(at__gte=campaign.starts_at) if campaign.starts_at else passed)[:left]
    )
    if campaign.ends_at and left:
        start, hours = max(campaign.starts_at or now, now), range(prize.from_hour, prize.to_hour)
        days = list(windows(start, campaign.ends_at, ZoneInfo(campaign.time_zone), hours))
        times += spread(left - len(times), days)
    untaken.delete()
    Moment.objects.bulk_create((Moment(prize_id=prize.pk, at=at) for at in times), BATCH)


def _note_prizes(campaign_id: int, has_prizes: bool) -> None:
    if Campaign.objects.filter(pk=campaign_id, has_prizes=not has_prizes).update(
        has_prizes=has_prizes
    ):
        live_cache.forget()


def _replan_if_needed(campaign: Campaign) -> None:
    if campaign.prizes.exists():
        replan(campaign)


def _start_afresh(campaign: Campaign) -> None:
    """Spreads again the moments that passed before a game first went live, with nobody to play."""
    if campaign.prizes.filter(award=Prize.Way.MOMENTS).exists():
        with transaction.atomic():
            locked_stock(campaign)
            Moment.objects.filter(prize__campaign=campaign, taken=False).delete()
            campaign.prizes.update(planned_for=None)
            replan(campaign)


@receiver(post_save)
def _after_saving(instance: object, created: bool, raw: bool, **kwargs: object) -> None:
    if raw:  # a backup is being restored, with its own moments
        return
    if isinstance(instance, Prize):
        replan(instance.campaign)
    elif isinstance(instance, Campaign) and not created:
        # Afterwards: an award holds the stock and needs the game's row, which the saver may hold.
        transaction.on_commit(lambda: _replan_if_needed(instance), robust=True)
    elif isinstance(instance, Release) and created and instance.number == 1:
        transaction.on_commit(lambda: _start_afresh(instance.campaign), robust=True)


@receiver(post_delete, sender=Prize)
def _after_deleting(instance: Prize, **kwargs: object) -> None:
    others = Prize.objects.filter(campaign_id=instance.campaign_id)
    _note_prizes(instance.campaign_id, others.exists())
