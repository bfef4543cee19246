from django.http import HttpRequest, HttpResponse

from builder.games.models import Game
from builder.games.pages.routes import GET, route
from builder.games.pages.screen import show


def results(request: HttpRequest, game: Game) -> HttpResponse:
    return show(request, "games/page.html", game)


ROUTES = [route("results", results, GET, "games.view_game")]
