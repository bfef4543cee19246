"""Removes what entries leave behind, as soon as no limit needs it."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from builder.database.batches import delete_in_batches, paced
from builder.games.models import Game
from player.entries.mail_limits import DAY
from player.models import Award, Confirmation, MailCount, Ticket
from player.text import email_key


def confirmations_of(email: str, games: QuerySet[Game]) -> QuerySet[Confirmation]:
    return Confirmation.objects.filter(email_key=email_key(email), campaign__in=games)


def void_tickets(plays: list[str]) -> None:
    """Takes these plays out of future draws. Their tickets still count towards a limit."""
    Ticket.objects.filter(play__in=plays).update(erased=True, play=None)


def forget_erased_people(games: QuerySet[Game]) -> None:
    """Empties erased people's hashes, except in a running game that limits people by them."""
    is_running = Q(ends_at=None) | Q(ends_at__gt=timezone.now())
    has_limit = Q(entries_per_person__isnull=False) | Q(has_prizes=True)
    free = games.exclude(is_running & has_limit)
    for erased in (Ticket.objects.filter(erased=True), Award.objects.filter(play__lead=None)):
        known = erased.filter(campaign__in=free).exclude(person="")
        for keys in paced(list(known.values_list("pk", flat=True))):
            erased.model._default_manager.filter(pk__in=keys).update(person="")


def remove_old_confirmations() -> int:
    """Removes forms that were never confirmed, and counts of mail that no longer limit anyone."""
    cutoff = timezone.now() - timedelta(seconds=DAY)
    delete_in_batches(MailCount.objects.filter(changed_at__lt=cutoff))
    abandoned = Confirmation.objects.filter(sent_at__lt=cutoff)
    count = abandoned.count()
    delete_in_batches(abandoned)
    return count
