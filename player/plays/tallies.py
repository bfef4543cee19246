"""Adds plays and views to the daily counts that results are read from."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from datetime import date, datetime
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import F

from player.models import Play, Release, Tally
from player.plays.edition import UNNAMED, Edition
from player.releases.editions import has_editions

COUNTS = ("views", "starts", "finishes", "wins", "clicks", "leads", "time", "rounds", "rounds_won")
MAX_VALUES = 100  # for one split of a release in a day, since visitors can make values up
OTHER = "(other)"
BOUNDED = (Tally.Split.GAVE_UP, Tally.Split.EDITION)  # nobody can make their values up
LAST_MOVE = 50  # giving up later than this counts as giving up here
MAX_KNOWN = 20_000


class Key(NamedTuple):
    release_id: int
    split: str
    day: date
    value: str


_known: set[Key] = set()  # these have a row already, so MAX_VALUES need not be checked for them


def keys(
    release: Release, when: datetime, utm: Mapping[str, str], site: str, edition: Edition = UNNAMED
) -> list[Key]:
    day = when.astimezone(ZoneInfo(release.campaign.time_zone)).date()
    values = {name: utm.get(name, "") for name in ("utm_source", "utm_campaign")} | {"site": site}
    if has_editions(release.document):
        variant, language, forced = edition.within(release)
        values["edition"] = f"{Tally.FORCED if forced else variant} {language}"
    return [Key(release.pk, split, day, value) for split, value in values.items()]


class Changes(defaultdict[Key, Counter[str]]):
    def __init__(self) -> None:
        super().__init__(Counter)

    def count(self, release: Release, play: Play, sign: int = 1, **more: int) -> None:
        """Counts a play as it stands. Before changing a play, take it out with a sign of -1."""
        counts = {"starts": play.started, "finishes": play.finished, "wins": play.won, **more}
        counts |= {"clicks": play.clicked, "leads": play.left_lead, "time": play.time}
        if not (changes := {name: sign * amount for name, amount in counts.items() if amount}):
            return
        edition = Edition(play.variant, play.language, play.forced)
        for key in keys(release, play.created_at, play.utm, play.site, edition):
            self[key].update(changes)
        if play.started and not play.finished:
            moves = str(min(play.most_moves, LAST_MOVE))
            self[key._replace(split="gave_up", value=moves)]["starts"] += sign


def add(changes: Mapping[Key, Counter[str]]) -> None:
    """Stores the changes. Call it only once, last, in the transaction that saves what is counted.

    One call locks its rows in sorted order, which is what keeps processes from deadlocking.
    """
    admitted, values_of = Changes(), cache(_stored_values)
    for key in sorted(changes):
        if any(changes[key].values()):
            place = key if _has_room(key, values_of) else key._replace(value=OTHER)
            admitted[place].update(changes[key])
    rows = {key: Tally(**key._asdict()) for key in sorted(admitted)}
    # This creates the rows that are missing and locks the rest, without changing them.
    Tally.objects.bulk_create(
        rows.values(), update_conflicts=True, unique_fields=Key._fields, update_fields=["value"]
    )
    alike = defaultdict(list)  # rows that change by the same amounts share a query
    for key, row in rows.items():
        alike[frozenset((name, n) for name, n in admitted[key].items() if n)].append(row.pk)
    for counts, ids in alike.items():
        Tally.objects.filter(pk__in=ids).update(**{name: F(name) + n for name, n in counts})


def _has_room(key: Key, values_of: Callable[[int, str, date], set[str]]) -> bool:
    if key in _known or key.value in ("", OTHER) or key.split in BOUNDED:
        return True
    taken = values_of(key.release_id, key.split, key.day)
    if key.value in taken:
        if len(_known) >= MAX_KNOWN:
            _known.clear()
        _known.add(key)
    elif len(taken) < MAX_VALUES:
        taken.add(key.value)
    return key.value in taken


def _stored_values(release_id: int, split: str, day: date) -> set[str]:
    rows = Tally.objects.filter(release_id=release_id, split=split, day=day)
    return set(rows.values_list("value", flat=True)) - {"", OTHER}
