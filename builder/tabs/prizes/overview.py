"""A game's Prizes tab."""

from django.http import HttpRequest, HttpResponse

from builder.games.models import Game
from builder.tabs.page import show


def overview(request: HttpRequest, game: Game) -> HttpResponse:
    return show(request, "tabs/prizes/overview.html", game)
