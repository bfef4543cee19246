"""A game's Codes tab."""

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from builder.accounts.refusals import require
from builder.admin_kit.permissions import user_of
from builder.admin_kit.spreadsheets import spreadsheet
from builder.codes import pending, stock_changes
from builder.database.batches import delete_in_batches
from builder.database.ordered_rows import oldest_first
from builder.games.models import Game
from builder.games.prize_tiers import prizes_of
from builder.tabs import code_preview
from builder.tabs.code_list_form import ListForm
from builder.tabs.page import done, go, show
from builder.tabs.prizes.editing import named
from builder.tabs.routes import GET, POST, route
from player.models import Code, Prize, Stock
from player.plays.edition import live_variants
from player.rewards.codes import issued_since
from player.rewards.stock import midnight_before

RECENT = 20


def codes(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method == "GET":
        return _page(request, game, ListForm(game, initial={"prize": _likely_prize(request, game)}))
    require(request, "games.publish_game", game)
    return _hold(request, game)


def _likely_prize(request: HttpRequest, game: Game) -> Prize | None:
    """Suggests a prize's list where codes added to the game's own would go to nobody."""
    coded = [each for each in prizes_of(game) if each.has_codes and game.reward_code != "unique"]
    return named(request, game) or min(coded, key=lambda each: each.unused_codes, default=None)


def _page(request: HttpRequest, game: Game, form: ListForm) -> HttpResponse:
    pending.remove_expired_lists()
    stock = Stock.objects.filter(pk=game.pk).first() or Stock(pk=game.pk)
    giving = [each for each in live_variants(game) if each["reward_code"] == "unique"]
    is_wanted = bool(giving) or game.reward_code == "unique"
    coded = [prize for prize in prizes_of(game) if prize.has_codes or prize.unused_codes]
    return show(
        request,
        "tabs/codes.html",
        game,
        form=form,
        stock=stock,
        waiting=pending.lists_of(game, user_of(request).pk).filter(outcome=""),
        coded=coded,
        shows_own_list=not coded or is_wanted or stock.unused or stock.issued,
        struck=game.struck_codes.count(),
        today=issued_since(stock, midnight_before(timezone.now(), game)),
        cap=game.codes_per_day,
        is_giving=bool(giving),
        formless=sum(each["lead_form"] == "none" for each in giving),
        giving=len(giving),
        recent=_issued(game).order_by("-issued_at", "-pk")[:RECENT],
    )


def _issued(game: Game) -> QuerySet[Code]:
    """Leaves out the prizes' codes, which are listed with their winners."""
    return game.codes.filter(issued_at__isnull=False, prize=None)


def _hold(request: HttpRequest, game: Game) -> HttpResponse:
    form = ListForm(game, request.POST, request.FILES)
    if not form.is_valid():
        return _page(request, game, form)
    file = form.cleaned_data["file"]
    held = pending.hold(
        game,
        user_of(request).pk,
        form.source,
        file.name if file else "",
        strikes_off="strike_off" in request.POST,
        prize=form.cleaned_data["prize"],
    )
    return redirect(f"{reverse('admin:games_game_code_list', args=[game.pk])}?list={held.pk}")


def discard(request: HttpRequest, game: Game) -> HttpResponse:
    """Drops a list that is waiting. Pasted text goes back into the form, to be corrected."""
    held, pasted = code_preview.list_named(request, game), None
    if held and not held.outcome:
        pasted = None if held.file_name else pending.source_of(held)
        held.delete()
    if not (held and pasted):
        return go(game, "codes")
    return _page(request, game, ListForm(game, initial={"pasted": pasted, "prize": held.prize}))


def forget_struck(request: HttpRequest, game: Game) -> HttpResponse:
    delete_in_batches(game.struck_codes.all())
    return done(request, game, "The codes that were struck off can be added again.", "codes")


def remove(request: HttpRequest, game: Game) -> HttpResponse:
    prize = named(request, game)
    is_gone = "prize" in request.GET and not prize
    removed = 0 if is_gone else stock_changes.remove_unused(game, prize)
    return done(request, game, f"{code_preview.count(removed)} removed.", "codes")


def download(request: HttpRequest, game: Game) -> StreamingHttpResponse:
    header = ["Code", f"Issued ({game.time_zone})", "Play", "ref"]
    found = oldest_first(_issued(game), "text", "play", "play__ref", by="issued_at")
    rows = ([text, when, play, ref] for when, _, text, play, ref in found)
    return spreadsheet(request, game, "codes", header, rows)


ROUTES = [
    route("codes", codes, GET + POST, "games.view_game"),
    route("codes_csv", download, GET, "games.view_game"),
    route("code_list", code_preview.preview, GET + POST, "games.publish_game"),
    route("discard_code_list", discard, POST, "games.publish_game"),
    route("forget_struck_codes", forget_struck, POST, "games.publish_game"),
    route("remove_codes", remove, POST, "games.publish_game"),
]
