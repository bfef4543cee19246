"""Works out a game's results for a range of days. It reads the tallies, never the plays."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from django.db.models import QuerySet, Sum

from builder.games.difficulty import simulate
from builder.results.funnel import STEPS, rates, share
from builder.results.period import FIRST, LAST, moments
from player.models import Campaign, Tally
from player.plays.tallies import COUNTS, OTHER
from player.plays.view_counts import store_views

SPLITS = {
    "utm_source": "Source (utm_source)",
    "utm_campaign": "Campaign (utm_campaign)",
    "site": "Host site",
    "release": "Release",
}
TOP = 20  # how many rows a split shows; the rest are added up in one more

Row = dict[str, Any]


def without_repeats(tallies: QuerySet[Tally]) -> QuerySet[Tally]:
    """Keeps one split, so that a sum counts each play once. Every split holds all the plays."""
    return tallies.filter(split=Tally.Split.SITE)


def sums_by(tallies: QuerySet[Tally], field: str) -> list[Row]:
    """Adds up the funnel's steps for each value of the field. Each row holds that as `value`."""
    sums = tallies.values_list(field).annotate(*map(Sum, STEPS)).order_by(field)
    return [dict(zip(["value", *STEPS], row, strict=True)) for row in sums]


class Figures:
    def __init__(self, game: Campaign, since: date = FIRST, until: date = LAST) -> None:
        store_views()  # so that someone who has just tried their game finds it counted
        self.game, self.since, self.until = game, since, until
        self.tallies = Tally.objects.filter(release__campaign=game, day__range=(since, until))

    @cached_property
    def totals(self) -> dict[str, int]:
        return _totals(self.tallies)

    def rates(self) -> dict[str, float | None]:
        return rates(self.totals)

    def funnel(self, names: Collection[str] = STEPS.keys()) -> list[Row]:
        """Lays out these steps for a page, each with its size beside the largest."""
        totals, rates = self.totals, self.rates()
        most = max(totals[name] for name in names)
        return [
            STEPS[name]._asdict()
            | {"count": totals[name], "rate": rates.get(name), "size": share(totals[name], most)}
            for name in names
        ]

    def days(self) -> Iterator[Row]:
        """Yields each day from the first with a count to the last, with zeros for quiet days."""
        rows = {row.pop("value"): row for row in sums_by(without_repeats(self.tallies), "day")}
        day, last = min(rows, default=date.max), max(rows, default=date.min)
        while day <= last:
            yield {"day": day} | rows.get(day, dict.fromkeys(STEPS, 0))
            day += timedelta(days=1)

    def split(self, name: str) -> list[Row]:
        if name == "release":
            rows = sums_by(without_repeats(self.tallies), "release__number")[::-1]
        else:
            rows = sums_by(self.tallies.filter(split=name), "value")
            rows.sort(key=lambda row: (row["value"] == OTHER, -row["views"], -row["starts"]))
        if rest := rows[TOP:]:
            rows[TOP:] = [{"value": OTHER} | {n: sum(row[n] for row in rest) for n in STEPS}]
        return [row | {"value": str(row["value"])} for row in rows]

    def play_time(self) -> float | None:
        """Gives the average length of a started play, in seconds."""
        return share(self.totals["time"], self.totals["starts"] * 1000)

    def gave_up(self) -> list[int]:
        """Lists how many plays stopped after no moves, after one move, and so on."""
        rows = sums_by(self.tallies.filter(split=Tally.Split.GAVE_UP, starts__gt=0), "value")
        plays = {int(row["value"]): row["starts"] for row in rows}
        return [plays.get(move, 0) for move in range(max(plays, default=-1) + 1)]

    def codes_issued(self) -> int | None:
        """Counts the period's unique codes, or gives None if none are on offer or ever issued."""
        issued = self.game.codes.filter(issued_at__isnull=False, prize=None)
        live = self.game.live_release
        if not ((live and live.document.get("reward_code") == "unique") or issued.exists()):
            return None
        start, end = moments(self.game, self.since, self.until)
        return issued.filter(issued_at__gte=start, issued_at__lt=end).count()

    def win_rate(self) -> Row | None:
        """Compares the real and simulated win rates of one release, as others' rules may differ."""
        release = self.game.live_release or self.game.releases.first()
        if release is None:
            return None
        totals = _totals(self.tallies.filter(release=release))
        return {
            "release": release.number,
            "rounds": totals["rounds"],
            "real": share(totals["rounds_won"], totals["rounds"]),
            "simulated": simulate(release.document).win_rate["typical"],
        }


def _totals(tallies: QuerySet[Tally]) -> dict[str, int]:
    return without_repeats(tallies).aggregate(**{name: Sum(name, default=0) for name in COUNTS})
