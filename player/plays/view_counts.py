"""Views are counted in memory and stored in batches. A crash loses the last few seconds' worth."""

import logging
import time
from collections import Counter
from datetime import datetime
from threading import Lock

from django.db import IntegrityError, OperationalError, close_old_connections, transaction

from player.guards.outages import note
from player.models import Release, Tally
from player.plays import tallies
from player.plays.edition import Edition
from player.plays.erased_tags import erased_among
from player.plays.report import Source
from player.releases.editions import languages_of

GAP = 2  # seconds between batches
MAX_WAITING = 1000  # different values between two batches; the rest count as "(other)"

logger = logging.getLogger(__name__)
_lock = Lock()
_waiting: Counter[tallies.Key] = Counter()


def count_view(release: Release, source: Source, edition: Edition) -> None:
    with _lock:
        for key in tallies.keys(release, source.when, source.utm, source.site, edition):
            has_room = (
                key in _waiting or key.split in tallies.BOUNDED or len(_waiting) < MAX_WAITING
            )
            _waiting[key if has_room else key._replace(value=tallies.OTHER)] += 1


def move_view(release: Release, edition: Edition, left: str, when: datetime) -> None:
    """Moves a counted view out of the language that its visitor `left`, to where the play counts.

    No total changes, and no variant's.
    """
    if left not in languages_of(release.document):
        return
    with _lock:
        for each, change in (edition._replace(language=left), -1), (edition, 1):
            for key in tallies.keys(release, when, {}, "", each):
                if key.split == Tally.Split.EDITION:
                    _waiting[key] += change


def store_views() -> None:
    with _lock:
        batch = _waiting.copy()
        _waiting.clear()
    if not batch:
        return
    try:
        with transaction.atomic():
            tallies.add(_changes(batch))
    except (OperationalError, IntegrityError) as error:  # or a game was deleted meanwhile
        note(error)
        with _lock:
            _waiting.update(batch)


def _changes(batch: Counter[tallies.Key]) -> tallies.Changes:
    """Leaves out the releases that were deleted, and the tags that were erased, meanwhile."""
    releases = Release.objects.filter(pk__in={key.release_id for key in batch})
    campaigns, changes = dict(releases.values_list("pk", "campaign")), tallies.Changes()
    for key, views in batch.items():
        if campaign := campaigns.get(key.release_id):
            is_erased = erased_among(campaign, [key.value])
            changes[key._replace(value="") if is_erased else key]["views"] += views
    return changes


def keep_storing_views() -> None:
    """Stores the views every few seconds. Each web process runs it on a thread."""
    while True:
        time.sleep(GAP)
        try:
            close_old_connections()
            store_views()
        except Exception:
            logger.exception("A batch of views was lost.")
