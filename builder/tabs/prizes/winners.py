"""The list of winners. A search is posted, to keep addresses and references out of logs."""

from zoneinfo import ZoneInfo

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.formats import date_format
from django.views.decorators.debug import sensitive_post_parameters

from builder.accounts.activity import Kind, record
from builder.admin_kit.permissions import user_of
from builder.admin_kit.searching import MAX_SEARCH
from builder.admin_kit.spreadsheets import spreadsheet
from builder.games.models import Game
from builder.prizes import winners
from builder.tabs.leads import PAGE
from builder.tabs.numbers import number_in, numbers_in
from builder.tabs.page import show
from builder.tabs.prizes.editing import named
from player.text import clean_line

SEARCH = "winner_search"  # in the session, only until the results are first shown


@sensitive_post_parameters("search")
def listing(request: HttpRequest, game: Game) -> HttpResponse:
    awards = game.awards.order_by(*winners.NEWEST_FIRST)
    if request.method == "POST":
        if not (typed := clean_line(request.POST.get("search", "")[:MAX_SEARCH])):
            return redirect(request.path)
        request.session[SEARCH] = typed
        found = "-".join(map(str, winners.search(awards, typed, PAGE)))
        return redirect(f"{request.path}?found={found}")
    if is_search := "found" in request.GET:
        awards = awards.filter(pk__in=numbers_in(request, "found", PAGE))
    if prize := named(request, game):
        awards = awards.filter(prize=prize)
    if "waiting" in request.GET:
        awards = awards.filter(handed_over_at=None)
    page = Paginator(awards.values_list("pk", flat=True), PAGE).get_page(request.GET.get("p"))
    return show(
        request,
        "tabs/prizes/winners.html",
        game,
        page=page,
        awards=winners.with_details(game.awards.filter(pk__in=list(page))),
        prize=prize,
        is_search=is_search,
        search=request.session.pop(SEARCH, ""),
        most=PAGE,
    )


def hand_over(request: HttpRequest, game: Game) -> HttpResponse:
    """Goes back to the list as it was, whose query the form's address repeats."""
    award = get_object_or_404(game.awards, pk=number_in(request, "award") or 0)
    is_changed = winners.mark(game, award, "undo" not in request.POST, user_of(request))
    what = f"“{award.prize}”, reference {award.reference},"
    if not award.handed_over_at:
        messages.success(request, f"{what} is waiting to be handed over.")
    elif is_changed:
        messages.success(request, f"{what} is handed over.")
    else:
        when = award.handed_over_at.astimezone(ZoneInfo(game.time_zone))
        since = date_format(when, "DATETIME_FORMAT")
        messages.warning(request, f"{what} was already handed over on {since}.")
    page = reverse("admin:games_game_winners", args=[game.pk])
    return redirect(f"{page}?{request.GET.urlencode()}")


def download(request: HttpRequest, game: Game) -> StreamingHttpResponse:
    answer = spreadsheet(request, game, "winners", *winners.table(game))
    summary = f"Downloaded the list of winners, {game.awards.count():,} in all."
    record(user_of(request), game.workspace, Kind.LEADS, summary, game)
    return answer
