import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from player.prizes.moments import spread, windows

BERLIN = ZoneInfo("Europe/Berlin")
MARCH = datetime(2027, 3, 15, tzinfo=BERLIN)  # summer time begins on the 28th
DAY = timedelta(days=1)
ALL_DAY = range(24)


def laid(count, start, end, hours=ALL_DAY):
    zone = start.tzinfo
    return [at.astimezone(zone) for at in spread(count, list(windows(start, end, zone, hours)))]


def by_day(moments):
    return list(Counter(at.date() for at in moments).values())


@pytest.mark.parametrize("hours", [ALL_DAY, range(9, 18)])
@pytest.mark.parametrize(
    "start",
    [
        MARCH,
        datetime(2027, 10, 20, tzinfo=BERLIN),
        datetime(2027, 8, 25, tzinfo=ZoneInfo("America/Santiago")),  # it skips a midnight
    ],
)
def test_48_prizes_over_24_days_are_2_a_day_across_a_change_of_the_clocks(start, hours):
    moments = laid(48, start, start + 24 * DAY, hours)
    assert by_day(moments) == [2] * 24
    assert all(at.hour in hours for at in moments)


def test_a_day_that_is_cut_short_gets_its_share_of_the_hours():
    noon = MARCH + DAY / 2
    assert by_day(laid(8, noon, noon + 4 * DAY)) == [1, 2, 2, 2, 1]
    assert by_day(laid(5, noon, noon + DAY, range(8, 13))) == [1, 4]
    assert by_day(laid(5, noon, noon + DAY, range(8, 11))) == [5]


def test_with_none_of_its_hours_left_there_are_no_moments():
    skipped = datetime(2027, 3, 28, tzinfo=BERLIN)
    assert laid(5, skipped, skipped + DAY, range(2, 3)) == []
    assert laid(5, MARCH, MARCH - DAY) == []


def test_a_few_prizes_fall_one_in_each_stretch_on_days_that_cannot_be_foretold():
    plans = [[(at - MARCH).days for at in laid(3, MARCH, MARCH + 24 * DAY)] for _ in range(300)]
    assert all([day // 8 for day in plan] == [0, 1, 2] for plan in plans)
    assert {day for plan in plans for day in plan} == set(range(24))
    assert len({second - first for first, second, _ in plans}) > 8


def test_any_stock_is_spread_whole_and_each_day_is_within_one_of_its_share():
    dice = random.Random(16)
    for _ in range(100):
        start = datetime(2027, 3, 1, tzinfo=UTC) + dice.random() * 30 * DAY
        end, first = start + dice.uniform(2, 30) * DAY, dice.randrange(24)
        days = list(windows(start, end, BERLIN, range(first, dice.randint(first + 1, 24))))
        count, total = dice.randint(1, 80), sum(day.weight for day in days)
        moments = spread(count, days)
        shares = [sum(day.opens <= at < day.closes for at in moments) for day in days]
        assert sum(shares) == count
        assert all(
            abs(n - count * day.weight / total) < 1 for n, day in zip(shares, days, strict=True)
        )
