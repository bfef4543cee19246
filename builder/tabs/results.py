"""A game's Results tab."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse

from builder.games.models import Game
from builder.results import downloads
from builder.results.figures import SPLITS, Figures
from builder.results.funnel import STEPS
from builder.results.period import today
from builder.tabs.page import show
from builder.tabs.results_by_edition import by_edition
from builder.tabs.routes import GET, route
from builder.variants import downloads as edition_downloads
from builder.variants.choice import Choice
from player.plays.tallies import LAST_MOVE

SHORTCUTS = {"Today": 1, "7 days": 7, "30 days": 30}


def results(request: HttpRequest, game: Game) -> HttpResponse:
    period = Choice(game, request.GET)
    period.full_clean()
    figures = period.figures
    shortcuts = {
        label: f"since={today(game) - timedelta(days=days - 1)}"
        for label, days in SHORTCUTS.items()
    }
    shortcuts["All time"] = ""
    if test := period.cleaned_data.get("test"):
        shortcuts = {label: f"{q}&test={test}".lstrip("&") for label, q in shortcuts.items()}
    context: dict[str, Any] = {"period": period, "shortcuts": shortcuts, "steps": STEPS}
    context |= by_edition(period)
    if any(figures.totals.values()):
        context |= {
            "funnel": figures.funnel(),
            "figures": figures,
            "charts": _charts(figures),
            "splits": [(name, title, figures.split(name)) for name, title in SPLITS.items()],
        }
    return show(request, "tabs/results.html", game, **context)


def _charts(figures: Figures) -> dict[str, Any]:
    days, gave_up = list(figures.days()), figures.gave_up()
    moves = [f"{move}+" if move == LAST_MOVE else str(move) for move in range(len(gave_up))]
    return {
        "days": [f"{row['day'].day} {row['day']:%b}" for row in days],
        "steps": {step.label: [row[name] for row in days] for name, step in STEPS.items()},
        "moves": moves,
        "gave_up": gave_up,
    }


ROUTES = [
    route("results", results, GET, "games.view_game"),
    route("results_csv", downloads.download, GET, "games.view_game"),
    route("editions_file", edition_downloads.download, GET, "games.view_game"),
    route("plays_file", downloads.download_plays, GET, "games.view_game"),
]
