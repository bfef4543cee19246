"""Works out how fast each prize is going. It never reads the moments, so it cannot betray one."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from builder.codes.stock_changes import LOW
from player.models import Award, Campaign, Prize

DAY = timedelta(days=1)
NOTICE = timedelta(days=3)  # the warning comes this long before a prize runs out
HORIZON = 365  # days; a later guess means nothing


@dataclass(frozen=True)
class Pace:
    game: Campaign
    prize: Prize
    last_day: int  # how many were won in the last 24 hours

    @property
    def can_run_short(self) -> bool:
        """Moments and draws are meant to use up their stock, so only their codes can be short."""
        prize = self.prize
        if prize.retired or prize.award == Prize.Way.DRAW or self.game.closed_scene() == "ended":
            return False
        return prize.award == Prize.Way.EVERY_WIN or prize.left < prize.quantity - prize.awarded

    @property
    def runs_out_at(self) -> datetime | None:
        """Gives when none will be left at the last day's pace, if that is before the game ends."""
        left = self.prize.left
        if not (self.can_run_short and 0 < left <= self.last_day * HORIZON):
            return None
        moment = timezone.now() + DAY * left / self.last_day
        return moment if not self.game.ends_at or moment < self.game.ends_at else None

    @property
    def planned_a_day(self) -> float | None:
        """Gives the daily average of the moments, from the stock and the schedule alone."""
        start, end = self.game.starts_at, self.game.ends_at
        return self.prize.quantity / max((end - start) / DAY, 1) if start and end else None

    @property
    def is_out(self) -> bool:
        return self.can_run_short and not self.prize.left

    @property
    def awaits_codes(self) -> bool:
        """Says whether it is out only because its first codes have not been added."""
        return self.is_out and self.prize.has_codes and not self.prize.awarded

    @property
    def is_low(self) -> bool:
        is_soon = self.runs_out_at is not None and self.runs_out_at < timezone.now() + NOTICE
        return self.can_run_short and (is_soon or self.prize.left <= self.prize.quantity * LOW)


def paces_of(games: list[Campaign]) -> dict[int, list[Pace]]:
    """Lists each game's prizes in order, by the game's id, in one query."""
    by_id = {game.pk: game for game in games}
    paces: dict[int, list[Pace]] = {pk: [] for pk in by_id}
    lately = Award.objects.filter(prize=OuterRef("pk"), awarded_at__gt=timezone.now() - DAY)
    count = Subquery(lately.values("prize").annotate(count=Count("pk")).values("count"))
    for prize in Prize.objects.filter(campaign__in=games).annotate(last_day=Coalesce(count, 0)):
        paces[prize.campaign_id].append(Pace(by_id[prize.campaign_id], prize, prize.last_day))
    return paces
