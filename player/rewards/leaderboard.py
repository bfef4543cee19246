"""Ranks replayed wins, on a board for each level and set of rules."""

from typing import NamedTuple, Self

from django.db import transaction
from django.db.models import Max, QuerySet

from player import rules
from player.document import Document
from player.entries.validity import entry_fault
from player.guards.refusal import Refusal
from player.models import Entry, RankedRound, Round
from player.models.leaderboard import MAX_NAME
from player.plays.pace import is_humanly_possible
from player.plays.replay import Recorded
from player.rewards.moderation import BATCH, blocker, fold, locked_board
from player.rules.fingerprints import ranking_fingerprint
from player.rules.settings import milliseconds
from player.text import BadText, clean_nickname

TOP = 10
EXACT_RANKS = 1000
# Taps need not wait for a flip, so a slow animation must not raise the bar. In milliseconds.
QUICKEST_HUMAN_MOVE = 250


class Result(NamedTuple):
    result: int
    time: int
    errors: int


class Board(NamedTuple):
    """Names the entries that are ranked together: those of one level, under the same rules."""

    leaderboard_id: int  # the campaign's
    level: int
    rules: str

    @classmethod
    def of(cls, campaign_id: int, document: Document, level: int) -> Self:
        fingerprint = ranking_fingerprint(document, level, document["error_seconds"])
        return cls(campaign_id, level, fingerprint)


def clean_name(typed: object) -> str:
    """Returns a nickname as it was spelt. A guest's is empty."""
    if not isinstance(typed, str):
        raise Refusal(400, "name must be text.")
    try:
        return clean_nickname(typed.strip(), MAX_NAME)
    except BadText as error:
        raise Refusal(422, str(error)) from None


def result_of(recorded: Recorded) -> Result:
    document, played = recorded.document, recorded.played
    if not document.get("leaderboard"):
        raise Refusal(404, "This game has no leaderboard.")
    if not recorded.release.campaign.live_release_id:
        raise Refusal(410, "This game takes no more entries.")
    if played.outcome != "won":
        raise Refusal(400, "Only a round that was won has a result.")
    if not is_humanly_possible(recorded):
        raise Refusal(403, "This round was faster than a person can play.")
    # The clock starts within the first move, so that one is free.
    move = min(milliseconds(document["flip_speed"]), QUICKEST_HUMAN_MOVE)
    if played.time < (played.matches + played.errors - 1) * move:
        raise Refusal(403, "This round was faster than the cards can turn.")
    result = rules.ranked_result(played, document["error_seconds"])
    return Result(result, played.time, played.errors)


def enter(recorded: Recorded, number: int, name: str) -> Entry | None:
    """Enters a play's round. Gives the name's best entry, or None if a reset has removed it."""
    result, key = result_of(recorded), fold(name)
    if not recorded.release.earns(recorded.source.happened_at):
        raise Refusal(410, "This game takes no more entries.")
    if fault := entry_fault(recorded, recorded.release.campaign, recorded.source.when):
        raise Refusal(403, "This round belongs to no valid entry.", cause=fault)
    stored = Round.objects.only("level").get(play=recorded.play, number=number)
    ranking = Board.of(recorded.release.campaign_id, recorded.document, stored.level)
    with transaction.atomic():
        board = locked_board(recorded.release.campaign_id)
        if blocker(board.blocked_words)(key):
            raise Refusal(422, "That nickname is not allowed. Choose another.")
        ranked, is_new = RankedRound.objects.get_or_create(round=stored, defaults={"key": key})
        if ranked.key != key:
            raise Refusal(409, "This round was already entered under another nickname.")
        own = board.entries.filter(key=key).order_by("level")
        best = own.filter(**ranking._asdict()).first()
        if not is_new or (best and best.result <= result.result):
            return best
        hidden = any(state == Entry.State.HIDDEN for state in own.values_list("state", flat=True))
        if best:
            best.delete()
        state = Entry.State.HIDDEN if hidden else Entry.State.SHOWN
        return Entry.objects.create(
            **ranking._asdict(),
            **result._asdict(),
            name=name,
            key=key,
            state=state,
            created_at=recorded.source.when,
        )


def entries(board: Board, state: str = Entry.State.SHOWN) -> QuerySet[Entry]:
    """Lists a board's entries, best first."""
    return Entry.objects.filter(**board._asdict(), state=state)


def rank(board: Board, result: int, entry_id: int | None = None) -> int | None:
    """Returns the rank of an entry or of a new result, or None if it is past EXACT_RANKS."""
    shown = entries(board)
    tied = shown.filter(result=result)
    ahead = [shown.filter(result__lt=result), tied.filter(pk__lt=entry_id) if entry_id else tied]
    # Each count stops early, so it costs the same on a board of any size.
    count = sum(each.values("pk")[:EXACT_RANKS].count() for each in ahead)
    return count + 1 if count < EXACT_RANKS else None


def reset(board: Board) -> int:
    """Deletes the entries that a board has now, and gives their number."""
    doomed = Entry.objects.filter(**board._asdict()).order_by()
    doomed = doomed.filter(pk__lte=doomed.aggregate(last=Max("pk"))["last"] or 0)
    total = 0
    while deleted := Entry.objects.filter(pk__in=doomed.values("pk")[:BATCH]).delete()[0]:
        total += deleted
    return total
