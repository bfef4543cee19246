"""Says whether a round belongs to a valid entry, which every reward needs where limits are set."""

from datetime import datetime
from typing import Literal

from django.utils import timezone

from player.entries.limits import end_of, is_one_too_many, is_past_the_rounds
from player.models import Campaign, Prize, Ticket
from player.models.release import GRACE
from player.plays.replay import Recorded

Fault = Literal["no_entry", "no_rounds", "entry_expired"]


def entry_fault(
    recorded: Recorded, campaign: Campaign, when: datetime | None = None
) -> Fault | None:
    """Judges by today's settings, so entries that were hoarded under easier ones earn nothing."""
    if not campaign.limits_entries:
        return None
    when = when or timezone.now()
    ticket = Ticket.objects.filter(play=recorded.play).first()
    if not ticket or is_one_too_many(campaign, ticket):
        return "no_entry"
    # A play that was under way when confirming was turned on may finish.
    if campaign.verify_email and not ticket.confirmed and when >= ticket.created_at + GRACE:
        return "no_entry"
    if is_past_the_rounds(campaign, recorded.report.round):
        return "no_rounds"
    is_daily = campaign.entries_per_person and campaign.entries_period == "day"
    return "entry_expired" if is_daily and when >= end_of(ticket.day, campaign) + GRACE else None


def is_in_draw(campaign: Campaign, play_id: str) -> bool:
    """Says whether the play holds a ticket for a prize that is still to be drawn."""
    to_be_drawn = campaign.prizes.filter(award=Prize.Way.DRAW, awarded=0)
    return to_be_drawn.exists() and Ticket.objects.filter(play=play_id, erased=False).exists()
