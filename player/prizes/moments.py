"""Spreads secret moments over a schedule: evenly by day, and at random within each day."""

import secrets
from bisect import bisect_right
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from itertools import accumulate
from typing import NamedTuple
from zoneinfo import ZoneInfo

TICK = timedelta(microseconds=1)
WHOLE_DAY = 10**12  # the weight of a day's full hours, however long summer time makes them


class Window(NamedTuple):
    """The part of one day in which moments may fall."""

    opens: datetime
    closes: datetime
    weight: int


def windows(start: datetime, end: datetime, zone: ZoneInfo, hours: range) -> Iterator[Window]:
    """Yields each day's hours between two times. A day that is cut short weighs that much less."""
    first, last = start.astimezone(zone).date(), end.astimezone(zone).date()
    for day in map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1)):
        since, until = _on_the_clock(day, hours.start, zone), _on_the_clock(day, hours.stop, zone)
        opens, closes = max(since, start.astimezone(UTC)), min(until, end.astimezone(UTC))
        if opens < closes:
            weight = WHOLE_DAY * ((closes - opens) // TICK) // ((until - since) // TICK)
            yield Window(opens, closes, weight)


def spread(count: int, days: list[Window]) -> list[datetime]:
    """Picks the times with the system's randomness. With no day to put them in, there are none."""
    shares = _shares(count, [day.weight for day in days])
    return sorted(
        day.opens + TICK * secrets.randbelow((day.closes - day.opens) // TICK)
        for day, share in zip(days, shares, strict=True)
        for _ in range(share)
    )


def _shares(count: int, weights: list[int]) -> list[int]:
    """Gives each day its exact share, rounded up or down.

    Each odd one goes to a random day in its own stretch of the schedule. So three prizes in 24
    days are a third of it apart on average, and the day of one does not give away the next.
    """
    total = sum(weights)
    shares = [count * weight // total for weight in weights]
    ends = list(accumulate(count * weight % total for weight in weights))
    free_from = 0
    for stretch in range(count - sum(shares) if weights else 0):
        low, high = max(stretch * total, free_from), (stretch + 1) * total
        day = bisect_right(ends, low + secrets.randbelow(high - low))
        shares[day] += 1
        free_from = ends[day]
    return shares


def _on_the_clock(day: date, hour: int, zone: ZoneInfo) -> datetime:
    """Gives the time in UTC, where differences are real ones. Hour 24 is the next midnight."""
    return (datetime.combine(day, time.min, zone) + timedelta(hours=hour)).astimezone(UTC)
