"""Views are counted in memory and stored in batches. A crash loses the last few seconds' worth."""

from collections import Counter
from threading import Lock

from django.db import IntegrityError, OperationalError, transaction
from django.utils import timezone

from player import tallies
from player.models import Release
from player.reports import Source

MAX_WAITING = 1000  # different values between two batches; the rest count as "(other)"

_lock = Lock()
_waiting: Counter[tallies.Key] = Counter()


def count_view(release: Release, source: Source) -> None:
    with _lock:
        for key in tallies.keys(release, timezone.now(), source.utm, source.site):
            has_room = key in _waiting or len(_waiting) < MAX_WAITING
            _waiting[key if has_room else key._replace(value=tallies.OTHER)] += 1


def store_views() -> None:
    with _lock:
        batch = _waiting.copy()
        _waiting.clear()
    if not batch:
        return
    try:
        with transaction.atomic():
            releases = Release.objects.filter(pk__in={key.release_id for key in batch})
            existing = set(releases.values_list("pk", flat=True))
            for key in sorted(key for key in batch if key.release_id in existing):
                tallies.add({key: Counter(views=batch[key])})
    except (OperationalError, IntegrityError):  # busy, or a game was deleted meanwhile
        with _lock:
            _waiting.update(batch)
