"""Gathers what a report says, for the page and the mail alike.

Templates get only these plain values, never the game, so its internal name cannot slip in.
"""

from datetime import date, timedelta

from builder.games.models import Game
from builder.reports.brand import brand_of
from builder.reports.chart import chart_of, days_in_words
from builder.reports.sources import OTHERS, rows_of
from builder.results.editions import by_language
from builder.results.figures import Figures, Row
from builder.results.funnel import STEPS
from builder.results.period import FIRST, LAST, today
from builder.variants.choice import USUAL_GOAL
from builder.variants.figures import VariantFigures, tests_of
from builder.variants.wording import GOALS, verdict_in_words
from player.languages.defaults import DEFAULT_TITLE
from player.releases.public import title_of

# Each split's title, the heading of its first column, and its name for no value.
SPLITS = {
    "utm_source": ("Sources", "Source", "Untagged"),
    "utm_campaign": ("Campaigns", "Campaign", "Untagged"),
    "site": ("Sites", "Site", "Direct link"),
}


def public_title(game: Game) -> str:
    release = game.live_release or game.releases.first()
    return " ".join((title_of(release.document) if release else DEFAULT_TITLE).split())


def contents_of(game: Game, since: date, until: date) -> Row:
    figures, title = Figures(game, since, until), public_title(game)
    days = list(figures.days())
    first = days[0]["day"] if days and since == FIRST else since
    last = max(first, today(game), *(day["day"] for day in days)) if until == LAST else until
    contents = {
        "title": title,
        "brand": brand_of(game, title),
        "period": "No results yet" if first == FIRST else days_in_words(first, last),
        "time_zone": game.time_zone.replace("_", " "),
    }
    if not days:
        return contents
    steps = [name for name in STEPS if name != "leads" or figures.totals[name]]
    return contents | {
        "headlines": _headlines(figures, "leads" if "leads" in steps else "wins"),
        "funnel": figures.funnel(steps),
        "has_leads": "leads" in steps,
        "play_time": figures.play_time(),
        "chart": chart_of(_with_quiet_days(days, since, min(until, today(game)))),
        "tables": _tables(figures),
        "test": _test(figures),
    }


def _with_quiet_days(days: list[Row], since: date, until: date) -> list[Row]:
    """Fills out a period that has a chosen start, so that a week shows all seven days."""
    if since == FIRST:
        return days
    counted = {day["day"]: day for day in days}
    span = (max(until, *counted) - since).days + 1
    every_day = (since + timedelta(days=n) for n in range(span))
    return [counted.get(day) or {"day": day} | dict.fromkeys(STEPS, 0) for day in every_day]


def _headlines(figures: Figures, last: str) -> list[Row]:
    """Compares with as many days before, but only once the period is over: a part would mislead."""
    before: dict[str, int] = {}
    length = figures.until - figures.since + timedelta(days=1)
    if figures.until < today(figures.game):
        before = Figures(figures.game, figures.since - length, figures.until - length).totals
    earlier = {1: "the day before", 7: "the week before"}.get(
        length.days, f"the {length.days} days before"
    )
    return [
        {
            "label": STEPS[name].label,
            "count": figures.totals[name],
            "change": _change(figures.totals[name], before.get(name, 0), earlier),
        }
        for name in ("views", "starts", "clicks", last)
    ]


def _change(now: int, before: int, earlier: str) -> str:
    if not before:
        return ""
    percent = round(100 * (now - before) / before)
    if not percent:
        return f"Level with {earlier}"
    return f"{'Up' if percent > 0 else 'Down'} {abs(percent):,}% on {earlier}"


def _tables(figures: Figures) -> list[Row]:
    """Lists the splits that tell something, which one with no name in it does not."""
    tables = []
    for split, (title, heading, untagged) in SPLITS.items():
        rows = rows_of(figures, split, untagged)
        if split == "utm_source" or any(row["name"] not in (untagged, OTHERS) for row in rows):
            tables.append({"title": title, "heading": heading, "rows": rows})
    if len(languages := by_language(figures, USUAL_GOAL)) > 1:
        tables.append({"title": "Languages", "heading": "Language", "rows": languages})
    return [table for table in tables if table["rows"]]


def _test(figures: Figures) -> Row | None:
    """Gives the latest test that had visitors on these days. Its verdict is of the whole test."""
    in_period = figures.tallies.values_list("release__test", flat=True)
    visited = set(in_period.order_by().distinct())
    number = next((number for number in tests_of(figures.game) if number in visited), None)
    if number is None:
        return None
    test = VariantFigures(figures.game, number)
    rows = [row | {"goals": row[test.goal]} for row in test.rows(figures.since, figures.until)]
    return {"verdict": verdict_in_words(test), "goal": GOALS[test.goal], "rows": rows}
