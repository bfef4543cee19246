"""Erases leads, with every trace of them."""

import time
from datetime import timedelta

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from builder.accounts.activity import Kind, record
from builder.database.batches import BATCH, PAUSE, delete_in_batches
from builder.games.models import Game
from builder.leads.entries import confirmations_of, forget_erased_people, void_tickets
from builder.leads.finding import leads_of
from builder.leads.mentions import mentions_of
from builder.leads.traces import Traces, find_traces, wipe, wipe_deliveries
from builder.webhooks.mail.erasing import erase_mail, mail_to
from builder.webhooks.models import Attempt, Delivery, Endpoint, Mail
from builder.webhooks.outbox import webhook_id
from player.models import Campaign, ErasedTag, Lead
from player.plays import erased_tags
from player.rewards.leads import event_id

ERASE = "player.delete_lead"
TAGS_REMEMBERED = timedelta(days=7)  # for pages that were open, and reports that were on their way


def erase_person(email: str, user: User) -> int:
    """Erases a person wherever the user may, and counts the leads. The record names only the user.

    The leads go last, so that the person can still be found if the erasure is cut short.
    """
    games, mentions = Game.objects.reachable_by(user, ERASE), mentions_of(email)
    leads, found = leads_of(email, games), find_traces(games, mentions)
    touched = games.filter(
        Q(pk__in=list(found))
        | Q(pk__in=leads.values("campaign"))
        | Q(pk__in=mail_to(email, games).values("game"))
    ).select_related("workspace")
    for game in touched:
        traces = found.get(game.pk, Traces())
        with transaction.atomic():
            erased_tags.remember(game.pk, [email, *traces.tags])
            record(user, game.workspace, Kind.ERASURE, "Erased a person.", game)
            LogEntry.objects.log_actions(user.pk, [game], CHANGE, "Erased a person’s leads.")
        wipe(traces, mentions)
    wipe_deliveries(games, mentions)
    confirmations_of(email, games).delete()
    erase_mail(email, games)
    erased = _erase(leads)
    forget_erased_people(games.filter(pk__in=[game.pk for game in touched]))
    return erased


def erase_old_leads() -> int:
    ErasedTag.objects.filter(created_at__lt=timezone.now() - TAGS_REMEMBERED).delete()
    erased = 0
    for game, days in Campaign.objects.values_list("pk", "keep_leads_for"):
        if days:
            cutoff = timezone.now() - timedelta(days=days)
            erased += _erase(Lead.objects.filter(campaign=game, created_at__lt=cutoff))
            delete_in_batches(
                Mail.objects.filter(game=game, to_visitor=True, created_at__lt=cutoff)
            )
    forget_erased_people(Game.objects.all())
    return erased


def _erase(leads: QuerySet[Lead]) -> int:
    erased = 0
    while plays := list(leads.values_list("play_id", flat=True)[:BATCH]):
        if erased:
            time.sleep(PAUSE)
        erased += _erase_batch(plays)
    return erased


@transaction.atomic
def _erase_batch(plays: list[str]) -> int:
    leads = Lead.objects.filter(play__in=plays)
    deliveries = Delivery.objects.filter(
        endpoint__in=Endpoint.objects.filter(game__in=leads.values("campaign")),
        webhook_id__in=[webhook_id(event_id(play)) for play in plays],
    )
    # Locked in the sender's order, so an answer that is being recorded is either seen or blanked.
    list(deliveries.select_for_update().order_by("pk").values_list("pk"))
    deliveries.update(erased=True, due_at=None)
    deliveries.exclude(state=Delivery.State.DELIVERED).update(state=Delivery.State.CANCELLED)
    Attempt.objects.filter(delivery__in=deliveries).update(reply="")
    void_tickets(plays)
    return leads.delete()[0]
