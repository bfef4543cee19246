"""Adds, edits, moves and withdraws a prize."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse

from builder.admin_kit.permissions import user_of
from builder.games.models import Game
from builder.games.prize_tiers import MAX_PRIZES
from builder.prizes import tiers
from builder.tabs.numbers import number_in, whole_number
from builder.tabs.page import done, go, show
from builder.tabs.prizes.form import PrizeForm
from player.models import Prize


def named(request: HttpRequest, game: Game) -> Prize | None:
    number = whole_number(request.GET, "prize")
    return game.prizes.filter(pk=number).first() if number else None


def edit(request: HttpRequest, game: Game) -> HttpResponse:
    prize = named(request, game)
    if not prize and "prize" in request.GET:
        if request.method == "GET":
            return _gone(request, game)
        messages.error(request, "Someone has deleted this prize. Save to add it again.")
        return _form(request, game, PrizeForm(game, Prize(), request.POST))
    form = PrizeForm(game, prize or Prize(), request.POST or None)
    if form.is_valid():
        try:
            return _save(request, game, form)
        except ValidationError as error:
            form.add_error(None, error)
        except tiers.Stale as stale:
            form = _told(game, form, stale.prize)
    return _form(request, game, form)


def _form(request: HttpRequest, game: Game, form: PrizeForm) -> HttpResponse:
    return show(request, "tabs/prizes/form.html", game, form=form, prize=form.prize)


def _save(request: HttpRequest, game: Game, form: PrizeForm) -> HttpResponse:
    data, user = form.cleaned_data, user_of(request)
    if form.prize.pk:
        prize = tiers.change(game, form.prize.pk, form.terms(), data["version"], user)
        return done(request, game, f"“{prize}” is saved.", "prizes")
    prize, _ = tiers.add(game, data["key"], form.terms(), user)
    return done(request, game, f"“{prize}” is added.", "prizes")


def _told(game: Game, form: PrizeForm, stored: Prize) -> PrizeForm:
    """Keeps what was typed, says how the stored prize differs, and lets the next save through."""
    typed = {name: form.data[name] for name in form.data} | {"version": tiers.version_of(stored)}
    again = PrizeForm(game, stored, typed)
    theirs = [
        f"{again[name].label}: {_readable(again, name)}"
        for name in again.changed_data
        if name not in ("key", "version")
    ]
    again.add_error(
        None,
        "Not saved: this prize was saved after you opened the form. It now has these values. "
        f"{'; '.join(theirs)}. Save again to replace them with yours.",
    )
    return again


def _readable(form: PrizeForm, name: str) -> str:
    value = form[name].initial
    if name == "picture" and value:
        return "another one"
    if isinstance(value, bool):
        return "yes" if value else "no"
    choices = dict(getattr(form.fields[name], "choices", ())) if name != "picture" else {}
    return "none" if value in (None, "") else str(choices.get(value, value))


def move(request: HttpRequest, game: Game) -> HttpResponse:
    """Takes the place that is wanted rather than a direction, so a repeat moves nothing."""
    if not (prize := named(request, game)):
        return _gone(request, game)
    tiers.move(game, prize.pk, min(number_in(request, "place") or 0, MAX_PRIZES), user_of(request))
    return go(game, "prizes")


def withdraw(request: HttpRequest, game: Game) -> HttpResponse:
    if not (prize := named(request, game)):
        return _gone(request, game)
    if tiers.withdraw(game, prize.pk, user_of(request)):
        return done(request, game, f"“{prize}” is deleted.", "prizes")
    return done(request, game, f"“{prize}” is retired. Its winners keep it.", "prizes")


def _gone(request: HttpRequest, game: Game) -> HttpResponse:
    messages.info(request, "That prize has been deleted.")
    return go(game, "prizes")
