"""Drawing, vetting the winners, and awarding them."""

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import pluralize

from builder.admin_kit.permissions import user_of
from builder.draws import disqualifying, drawing
from builder.draws.awarding import award_winners
from builder.draws.models import MAX_REASON, Draw, Place, places_of
from builder.draws.refusals import Outdated, Refused
from builder.draws.tickets import valid_tickets
from builder.games.models import Game
from builder.tabs.page import go, show

PAGE = 100


class DrawForm(forms.Form):
    reserves = forms.IntegerField(
        label="Reserves for each prize",
        help_text="The next one moves up when you disqualify a winner.",
        initial=drawing.RESERVES,
        min_value=0,
        max_value=drawing.MAX_RESERVES,
    )
    replaces = forms.IntegerField(min_value=0, widget=forms.HiddenInput)
    reason = forms.CharField(
        label="Why are you drawing again?",
        help_text="This goes on the record, so leave out names and emails.",
        max_length=MAX_REASON,
        required=False,
    )


def new_draw(request: HttpRequest, game: Game) -> HttpResponse:
    latest, offers = game.draws.first(), drawing.on_offer(game)
    form = DrawForm(request.POST or None, initial={"replaces": latest.number if latest else 0})
    if form.is_valid():
        try:
            draw = drawing.make_draw(game, user_of(request), **form.cleaned_data)
        except Outdated as refusal:
            messages.warning(request, str(refusal))
            return _go_to(latest) if (latest := game.draws.first()) else go(game, "new_draw")
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, "The draw is made. Nobody has been told yet.")
            return _go_to(draw)
    return show(
        request,
        "tabs/draws/new.html",
        game,
        form=form,
        latest=latest,
        offers=offers,
        obstacle=drawing.obstacle(offers),
        ticket_count=valid_tickets(game).count(),
        warnings=drawing.warnings_for(game),
    )


def outcome(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    draw = get_object_or_404(game.draws, number=number)
    return show(
        request,
        "tabs/draws/outcome.html",
        game,
        draw=draw,
        replacement=draw.replacement(),
        page=Paginator(places_of(draw), PAGE).get_page(request.GET.get("p")),
        waiting=draw.places.filter(state=Place.State.WINNER).count(),
        unfilled=[tier for tier in draw.tiers if tier["winners"] < tier["stock"]],
    )


def award(request: HttpRequest, game: Game, number: int, place: int | None = None) -> HttpResponse:
    draw = get_object_or_404(game.draws, number=number)
    only = None if place is None else get_object_or_404(draw.places, number=place)
    try:
        awarded, problems = award_winners(draw, user_of(request), only)
    except Outdated as refusal:
        awarded, problems = 0, [str(refusal)]
    if awarded:
        messages.success(request, f"{awarded:,} prize{pluralize(awarded, ' is,s are')} awarded.")
    elif not problems:
        messages.info(request, "Nobody was left to award.")
    for problem in problems:
        messages.warning(request, problem)
    return _go_to(draw)


def disqualify(request: HttpRequest, game: Game, number: int, place: int) -> HttpResponse:
    draw = get_object_or_404(game.draws, number=number)
    chosen, error = get_object_or_404(places_of(draw), number=place), ""
    if request.method == "GET" and not chosen.stands:
        return _go_to(draw)
    reason = request.POST.get("reason", "")
    if request.method == "POST":
        try:
            moved_up = disqualifying.disqualify(chosen, user_of(request), reason)
        except Outdated as refusal:
            messages.warning(request, str(refusal))
            return _go_to(draw)
        except Refused as refusal:
            error = str(refusal)
        else:
            sequel = f" {moved_up} moves up, and waits to be awarded." if moved_up else ""
            messages.success(request, f"{chosen} is disqualified.{sequel}")
            return _go_to(moved_up.draw if moved_up else draw)
    return show(
        request,
        "tabs/draws/disqualify.html",
        game,
        draw=draw,
        place=chosen,
        reserve=disqualifying.next_reserve(game, chosen),
        reason=reason,
        most=MAX_REASON,
        error=error,
    )


def _go_to(draw: Draw) -> HttpResponse:
    return redirect("admin:games_game_draw", draw.game_id, draw.number)
