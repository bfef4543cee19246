"""What a client or a regulator is given: the printable record, and the ticket list."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from builder.accounts.activity import Kind, record
from builder.accounts.refusals import require
from builder.admin_kit.attachments import attachment
from builder.admin_kit.permissions import may, user_of
from builder.draws.models import places_of
from builder.draws.tickets import list_content, list_name
from builder.games.models import Game
from builder.reports.brand import brand_of
from builder.reports.contents import public_title
from builder.reports.printable import PRINT_SCRIPT, printable_page
from player.page.links import public_origin

VIEW_LEAD = "player.view_lead"


def printable(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    draw, title = get_object_or_404(game.draws, number=number), public_title(game)
    if with_names := "names" in request.GET:
        require(request, VIEW_LEAD, game)
        summary = f"Opened the record of draw {number}, with names."
        record(user_of(request), game.workspace, Kind.LEADS, summary, game)
    places = list(places_of(draw))
    context = {
        "title": title,
        "period": f"Record of draw {number}",
        "brand": brand_of(game, title),
        "game": game,
        "game_url": public_origin(request) + reverse("player:page", args=[game.slug]),
        "draw": draw,
        "draws": game.draws.reverse(),
        "replacement": draw.replacement(),
        "tiers": [
            tier | {"places": [place for place in places if place.tier == index]}
            for index, tier in enumerate(draw.tiers)
        ],
        "list_name": list_name(draw),
        "may_see_names": may(request, VIEW_LEAD, game),
        "with_names": with_names,
        "script": PRINT_SCRIPT,
    }
    return printable_page("reports/draw.html", context)


def tickets(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    draw = get_object_or_404(game.draws, number=number)
    return attachment(list_name(draw), list_content(draw), "text/csv")
