"""Counts a person's entries, and says when they may come back."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from player.models import Campaign, Ticket


class Reached(NamedTuple):
    """Says which limit turned an entry away. "ending" is a day's limit with no next day."""

    why: Literal["day", "ending", "campaign", "rounds"]
    back_at: datetime | None = None


def reached_limit(campaign: Campaign, ticket: Ticket, round_number: int) -> Reached | None:
    """Judges a new ticket. It is exact only while the caller holds the campaign's `Stock`."""
    if is_one_too_many(campaign, ticket):
        if campaign.entries_period == "campaign":
            return Reached("campaign")
        back_at = end_of(ticket.day, campaign)
        ends_first = campaign.ends_at and campaign.ends_at <= back_at
        return Reached("ending") if ends_first else Reached("day", back_at)
    return Reached("rounds") if is_past_the_rounds(campaign, round_number) else None


def is_one_too_many(campaign: Campaign, ticket: Ticket) -> bool:
    """Says whether the person had used up their entries before this ticket, stored or new."""
    if not (most := campaign.entries_per_person):
        return False
    theirs = Ticket.objects.filter(campaign=campaign, person=ticket.person)
    if campaign.entries_period == "day":
        theirs = theirs.filter(day=ticket.day)
    # The order is the index's own. A filter on the key could make SQLite read the whole campaign.
    first = list(theirs.order_by("day", "pk").values_list("pk", flat=True)[:most])
    return len(first) == most and ticket.pk not in first


def is_past_the_rounds(campaign: Campaign, round_number: int) -> bool:
    return campaign.rounds_per_entry is not None and round_number > campaign.rounds_per_entry


def day_of(moment: datetime, campaign: Campaign) -> date:
    return moment.astimezone(ZoneInfo(campaign.time_zone)).date()


def end_of(day: date, campaign: Campaign) -> datetime:
    """Gives the game's next midnight in UTC, where adding an hour is safe from summer time."""
    midnight = datetime.combine(day + timedelta(days=1), time.min, ZoneInfo(campaign.time_zone))
    return midnight.astimezone(UTC)
