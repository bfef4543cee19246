import time

from django.contrib.auth.models import User
from django.db import transaction

from builder.database.batches import BATCH, PAUSE, delete_in_batches
from builder.games.models import Game
from builder.games.publishing import unpublish
from builder.webhooks.actions import delete_endpoint
from player.models import Entry, Moment, Tally


def delete_game(game: Game, by: User | None = None) -> None:
    """Deletes a game in batches, so call it outside a transaction.

    If it is cut short, the game is left offline and can be deleted again.
    """
    unpublish(game, by)
    for endpoint in game.endpoints.all():  # first, so that no webhook goes out without its lead
        delete_endpoint(endpoint)
    delete_in_batches(game.mails.all())
    delete_in_batches(game.awards.all())
    delete_in_batches(game.tickets.all())
    delete_in_batches(Moment.objects.filter(prize__campaign=game))
    delete_in_batches(game.codes.all())
    delete_in_batches(game.struck_codes.all())
    delete_in_batches(game.plays.all())
    delete_in_batches(Entry.objects.filter(leaderboard_id=game.pk))
    while _delete_some_tallies(game) == BATCH:
        time.sleep(PAUSE)
    game.delete()


@transaction.atomic
def _delete_some_tallies(game: Game) -> int:
    """Passes over locked rows. Reports lock them in another order, so waiting could deadlock."""
    free = Tally.objects.filter(release__campaign=game).order_by()
    free = free.select_for_update(skip_locked=True, of=["self"])
    return Tally.objects.filter(pk__in=list(free.values_list("pk", flat=True)[:BATCH])).delete()[0]
