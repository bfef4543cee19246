"""A game's leaderboard, and the buttons that keep it clean."""

from collections.abc import Iterable

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.template.defaultfilters import pluralize

from builder.games.models import Game
from builder.tabs.boards import boards_of
from builder.tabs.numbers import whole_number
from builder.tabs.page import done, go, show
from player.models import Entry, Leaderboard
from player.models.leaderboard import MAX_NAME
from player.rewards import leaderboard, moderation
from player.rewards.leaderboard import Board


def board(request: HttpRequest, game: Game, words: str | None = None) -> HttpResponse:
    every = Entry.objects.filter(leaderboard_id=game.pk)
    levels = list(every.order_by("level").values_list("level", flat=True).distinct())
    level = whole_number(request.GET, "level") or min(levels, default=1)
    state = request.GET.get("state", "")
    state = state if state in Entry.State.values else Entry.State.SHOWN
    boards = boards_of(game, level)
    chosen = _chosen(boards, request.GET) or next(iter(boards), Board(game.pk, level, ""))
    found = leaderboard.entries(chosen, state)
    if search := _name(request.GET, "q"):
        found = found.filter(key__contains=moderation.fold(search))
    page = Paginator(found, 50).get_page(request.GET.get("p"))
    if words is None:
        stored = Leaderboard.objects.filter(pk=game.pk).first()
        words = "\n".join(stored.blocked_words) if stored else ""
    return show(
        request,
        "tabs/leaderboard.html",
        game,
        page=page,
        rows=[
            (place, entry, entry.time / 1000, entry.result / 1000)
            for place, entry in enumerate(page, page.start_index())
        ],
        levels=sorted({*levels, level}),
        level=level,
        boards=boards.items(),
        chosen=chosen,
        has_entries=every.filter(**chosen._asdict()).exists(),
        states=Entry.State.choices,
        listed=state,
        search=search,
        ranked=state == Entry.State.SHOWN and not search,
        words=words,
    )


def hide(request: HttpRequest, game: Game) -> HttpResponse:
    hidden = "hide" in request.POST
    name = _name(request.POST, "hide" if hidden else "show")
    if not moderation.set_hidden(game.pk, name, hidden):
        raise Http404
    change = "hidden on every level" if hidden else "no longer hidden"
    return _done(request, game, f"“{name}” is {change}.")


def block(request: HttpRequest, game: Game) -> HttpResponse:
    typed = request.POST.get("words", "")
    try:
        words = moderation.parse_words(typed)
    except ValueError as error:
        messages.error(request, str(error))
        return board(request, game, typed)
    removed = _entries(moderation.block(game.pk, words))
    return _done(request, game, f"Blocked words saved. {removed} left the board.")


def reset(request: HttpRequest, game: Game) -> HttpResponse:
    if not (level := whole_number(request.POST, "level")):
        raise Http404
    boards = boards_of(game, level)
    if "rules" not in request.POST and len(boards) > 1:
        messages.error(request, "This level has several boards. Choose the one to reset.")
        return _back(request, game)
    doomed = [each for each in boards if request.POST.get("rules", each.rules) == each.rules]
    deleted = _entries(sum(map(leaderboard.reset, doomed)))
    return _done(request, game, f"Level {level}’s board is reset: {deleted} deleted.")


def _done(request: HttpRequest, game: Game, message: str) -> HttpResponse:
    done(request, game, message, "leaderboard")
    return _back(request, game)


def _back(request: HttpRequest, game: Game) -> HttpResponse:
    """Returns to the board that the form was on."""
    response = go(game, "leaderboard")
    if level := whole_number(request.POST, "level"):
        response["Location"] += f"?level={level}"
        if chosen := _chosen(boards_of(game, level), request.POST):
            response["Location"] += f"&rules={chosen.rules}"
    return response


def _chosen(boards: Iterable[Board], query: QueryDict) -> Board | None:
    return next((each for each in boards if each.rules == query.get("rules")), None)


def _name(query: QueryDict, field: str) -> str:
    return "".join(filter(str.isprintable, query.get(field, "")[:MAX_NAME])).strip()


def _entries(count: int) -> str:
    return f"{count:,} entr{pluralize(count, 'y,ies')}"
