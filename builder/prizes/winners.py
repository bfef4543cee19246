"""Finds a game's winners, and notes who has had their prize."""

from collections.abc import Iterator
from itertools import islice

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from builder.accounts.activity import Kind, record
from builder.admin_kit.searching import keys_matching
from builder.admin_kit.workbooks import Row
from builder.database.ordered_rows import oldest_first
from builder.games.models import Game
from player.models import Award
from player.text import email_key, plain

NEWEST_FIRST = ("-awarded_at", "-pk")
SEARCHED = ["play__lead__name", "play__lead__email", "code__text", "reference"]
COLUMNS = {
    "prize__name": "Prize",
    "play__lead__email": "Email",
    "play__lead__name": "Name",
    "play__lead__phone": "Phone",
    "code__text": "Code",
    "reference": "Reference",
    "drawn": "Drawn",
    "handed_over_at": "Handed over",
    "play__language": "Language",
    "play_id": "Play",
}


def with_details(awards: QuerySet[Award]) -> QuerySet[Award]:
    return awards.select_related("prize", "code", "play__lead").order_by(*NEWEST_FIRST)


def search(awards: QuerySet[Award], typed: str, most: int) -> list[int]:
    """Gives the newest matches' ids. A whole reference, code or address is found with no scan."""
    letters = "".join(filter(str.isalnum, plain(typed))).upper()
    awards = awards.order_by(*NEWEST_FIRST)
    for exact in (
        awards.filter(reference=f"{letters[:4]}-{letters[4:]}"),
        awards.filter(code__text=typed),
        awards.filter(play__lead__email_key=email_key(typed)),
    ):
        if found := list(exact.values_list("pk", flat=True)[:most]):
            return found
    return list(islice(keys_matching(awards, SEARCHED, typed.split()), most))


@transaction.atomic
def mark(game: Game, award: Award, is_handed_over: bool, by: User) -> bool:
    """Notes or undoes a handing over. False means that it was so already, and keeps its time."""
    pending = game.awards.filter(pk=award.pk, handed_over_at__isnull=is_handed_over)
    is_changed = pending.update(handed_over_at=timezone.now() if is_handed_over else None) > 0
    if is_changed:
        action = "Handed over" if is_handed_over else "Undid the handing over of"
        record(by, game.workspace, Kind.PRIZES, f"{action} one “{award.prize}”.", game)
    award.refresh_from_db(fields=["handed_over_at"])
    return is_changed


def table(game: Game) -> tuple[Row, Iterator[Row]]:
    """Gives the header and the rows of the download."""
    found = oldest_first(game.awards.all(), *COLUMNS, by="awarded_at")
    header = [f"Won ({game.time_zone})", *COLUMNS.values()]
    return header, ([when, *cells] for when, _, *cells in found)
