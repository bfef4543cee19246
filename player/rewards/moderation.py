"""Keeps a leaderboard clean: compares nicknames, hides them and blocks words."""

import re
import unicodedata
from collections.abc import Callable

from django.db import transaction

from player.models import Entry, Leaderboard
from player.models.leaderboard import MAX_NAME
from player.text import clean_line

MAX_WORDS = 500
BATCH = 2000  # rows in one write, so that visitors never wait long for SQLite's one lock
# These marks draw nothing by themselves, so they must not carry a blocked word past the list.
BLANK_MARKS = re.compile(r"[\u034f\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def fold(name: str) -> str:
    """Returns the form in which names and blocked words are compared.

    Entries store it as their key, so it must stay as it is. It has never held joiners.
    """
    spelt = "".join(each for each in name if unicodedata.category(each) != "Cf")
    return unicodedata.normalize("NFKC", " ".join(spelt.split())).casefold()


@transaction.atomic
def set_hidden(campaign_id: int, name: str, hidden: bool) -> bool:
    """Hides or shows a name on every board, and says whether it has any entry."""
    board, key = locked_board(campaign_id), fold(name)
    state = Entry.State.BLOCKED if blocker(board.blocked_words)(key) else Entry.State.SHOWN
    return bool(board.entries.filter(key=key).update(state=Entry.State.HIDDEN if hidden else state))


def parse_words(text: str) -> list[str]:
    words = sorted({fold(clean_line(word)) for word in re.split(r"[,\n]", text)} - {""})
    if len(words) > MAX_WORDS:
        raise ValueError(f"Block {MAX_WORDS} words at most. This list has {len(words):,}.")
    if long := next((word for word in words if len(word) > MAX_NAME), None):
        raise ValueError(
            f"“{long[:MAX_NAME]}…” is longer than a nickname can be, {MAX_NAME} characters. "
            "Put each word on a line of its own."
        )
    return words


def block(campaign_id: int, words: list[str]) -> int:
    """Replaces the blocked words, for old entries too. Gives how many left the board."""
    Leaderboard.objects.update_or_create(pk=campaign_id, defaults={"blocked_words": words})
    blocks, every = blocker(words), Entry.objects.filter(leaderboard_id=campaign_id).order_by()

    def move(old: str, new: str) -> int:
        found = every.filter(state=old).values_list("pk", "key").iterator()
        ids = [pk for pk, key in found if blocks(key) == (new == Entry.State.BLOCKED)]
        return sum(
            Entry.objects.filter(pk__in=ids[start : start + BATCH], state=old).update(state=new)
            for start in range(0, len(ids), BATCH)
        )

    move(Entry.State.BLOCKED, Entry.State.SHOWN)
    return move(Entry.State.SHOWN, Entry.State.BLOCKED)


def locked_board(campaign_id: int) -> Leaderboard:
    """Locks a leaderboard, so that of two results for one name the better one stays."""
    return Leaderboard.objects.select_for_update().get_or_create(pk=campaign_id)[0]


def blocker(words: list[str]) -> Callable[[str], bool]:
    """Gives a test of whether a folded nickname holds any of these words."""
    bare = [each for word in words if (each := BLANK_MARKS.sub("", word))]
    pattern = re.compile("|".join(map(re.escape, bare)))
    return lambda key: bool(bare and pattern.search(BLANK_MARKS.sub("", key)))
