"""Caches campaigns and releases in each process, so that a visitor costs no query."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from django.db import Error, transaction
from django.db.models import Model, QuerySet
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from player.guards.lock_waits import impatiently
from player.guards.outages import note
from player.guards.refusal import Refusal
from player.models import Campaign, Release

FRESH = 4  # seconds before another process's change shows here
MAX_KNOWN = 1000

T = TypeVar("T", bound=Model)
_known: dict[object, tuple[float, Any]] = {}


def find_campaign(slug: str) -> Campaign | None:
    return _recent(slug, lambda: Campaign.objects.select_related("live_release").filter(slug=slug))


def fresh_campaign(slug: str) -> Campaign | None:
    """Gives the campaign only if that takes no query."""
    known: tuple[float, Campaign | None] = _known.get(slug, (0, None))
    until, campaign = known
    return campaign if time.monotonic() < until else None


def find_release(slug: str, number: int) -> Release:
    def query() -> QuerySet[Release]:
        return Release.objects.select_related("campaign").filter(campaign__slug=slug, number=number)

    if release := _recent((slug, number), query):
        return release
    raise Refusal(404, "This game has no such release.")


def forget() -> None:
    """Makes a change show in this process at once."""
    _known.clear()
    transaction.on_commit(_known.clear)  # a visitor may read the old state until then


@receiver(post_save)
@receiver(post_delete, sender=Campaign)
def _forget_on_change(instance: object, **kwargs: object) -> None:
    if isinstance(instance, Campaign | Release):
        forget()


def _recent(key: object, query: Callable[[], QuerySet[T]]) -> T | None:
    now = time.monotonic()
    known: tuple[float, T | None] = _known.get(key, (0, None))
    until, found = known
    if now < until:
        return found
    if found:
        _known[key] = now + FRESH, found  # the crowd goes on with this while one request reads
    try:
        with impatiently():
            earlier, found = found, query().first()
    except Error as error:
        note(error)
        if found:
            return found  # games stay up while the database is down or locked
        raise
    if isinstance(found, Release) and isinstance(earlier, Release):
        found.share_editions_with(earlier)
    if len(_known) >= MAX_KNOWN:
        _known.clear()
    _known[key] = now + FRESH if found else 0, found
    return found
