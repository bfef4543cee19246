"""Judges a replayed win once, and gives it the first prize in the list that it qualifies for."""

from datetime import datetime

from player.entries.people import person_of
from player.entries.validity import entry_fault
from player.guards.refusal import Refusal
from player.models import Award, Lead, Prize, RefusedPrize, Stock
from player.plays.pace import is_humanly_possible
from player.plays.replay import Recorded
from player.prizes.handing_out import hand_out
from player.prizes.planning import planned_prizes, take_moment
from player.rewards.stock import Turn, turn_of
from player.rewards.terms import requires_a_lead, terms_of

Cause = RefusedPrize.Cause
KEPT_VERDICTS = 100  # an older round may be judged again, which still buys no second try


def award(recorded: Recorded, address: str) -> Award | RefusedPrize:
    """Returns the play's instant prize, awarding one if it is due, or else the counted refusal.

    A round that got nothing gets nothing again, unless all that it lacked was an entry.
    """
    if earlier := _answer_so_far(recorded):
        return earlier
    _check_win(recorded)
    with turn_of(recorded, address, "prizes") as turn:
        if earlier := _answer_so_far(recorded):
            return earlier
        win = Win(recorded, turn)
        found = win.judge()
        return win.take(found) if isinstance(found, Prize) else win.refuse(found)


class Win:
    """A win that is being judged, while the campaign's stock is locked."""

    def __init__(self, recorded: Recorded, turn: Turn) -> None:
        self.recorded, self.play = recorded, recorded.play
        self.stock, self.campaign, self.now, midnight, self.allowance = turn
        _begin_day(self.stock, midnight)
        self.email = Lead.objects.filter(play=self.play).values_list("email", flat=True).first()
        refused = RefusedPrize.objects.filter(play=self.play).first()
        self.refused = refused or RefusedPrize(play=self.play, campaign=self.campaign)

    def judge(self) -> Prize | Cause:
        """Looks at the moments last, so that no other refusal can tell whether one is waiting."""
        if cause := self._unmet_term():
            return cause
        instant = [each for each in planned_prizes(self.campaign) if each.award != Prize.Way.DRAW]
        if not (in_stock := [each for each in instant if each.left]):
            return Cause.NONE_LEFT if instant else Cause.NO_LUCK
        score = self.recorded.played.score
        within_reach = [p for p in in_stock if p.min_score is None or score >= p.min_score]
        if not within_reach:
            return Cause.LOW_SCORE
        untried = [each for each in within_reach if each.pk not in self.refused.tried]
        if not untried:
            return Cause.TRIED
        return self._reached_limit() or next(filter(self._tries_for, untried), Cause.NO_LUCK)

    def take(self, prize: Prize) -> Award:
        person = person_of(self.campaign, self.email) if self.email else ""
        given = hand_out(prize, self.play, person, win=self.recorded)
        RefusedPrize.objects.filter(play=self.play).delete()
        self.stock.prizes_that_day += 1
        self.stock.save(update_fields=["prizes_that_day"])
        self.allowance.spend()  # before the commit, so that the next in the queue sees it
        return given

    def refuse(self, cause: Cause) -> RefusedPrize:
        self.refused.cause, self.refused.refused_at = cause, self.now
        if cause != Cause.NO_ENTRY:
            kept = sorted(self.refused.verdicts.items(), key=lambda each: int(each[0]))
            latest = {str(self.recorded.report.round): cause}
            self.refused.verdicts = dict(kept[-KEPT_VERDICTS:]) | latest
        self.refused.save()
        return self.refused

    def _unmet_term(self) -> Cause | None:
        recorded, happened_at = self.recorded, self.recorded.source.happened_at
        terms = terms_of(recorded, self.campaign)
        if not terms or any(recorded.report.level < each["reward_level"] for each in terms):
            return Cause.CLOSED
        if not is_humanly_possible(recorded):
            return Cause.TOO_FAST
        lacks_lead = not self.email and requires_a_lead(recorded, terms)
        if lacks_lead or entry_fault(recorded, self.campaign, happened_at):
            return Cause.NO_ENTRY
        return None

    def _reached_limit(self) -> Cause | None:
        cap = self.campaign.codes_per_day
        if cap is not None and self.stock.prizes_that_day >= cap:
            return Cause.DAILY_CAP
        return Cause.ADDRESS_LIMIT if self.allowance.is_used_up() else None

    def _tries_for(self, prize: Prize) -> bool:
        """Says whether the win gets this prize. For moments, that uses up the entry's one try."""
        if prize.award == Prize.Way.EVERY_WIN:
            return True
        self.refused.tried.append(prize.pk)
        has_waited = bool(self.recorded.source.happened_at)  # on a kiosk that was offline
        return not has_waited and take_moment(prize, self.now)


def _answer_so_far(recorded: Recorded) -> Award | RefusedPrize | None:
    awards = Award.objects.select_related("campaign", "prize", "code")
    if given := awards.filter(play=recorded.play, drawn=False).first():
        return given
    refused = RefusedPrize.objects.filter(play=recorded.play).first()
    if refused and (cause := refused.verdicts.get(str(recorded.report.round))):
        refused.cause = cause
        return refused
    return None


def _check_win(recorded: Recorded) -> None:
    if not recorded.release.campaign.prizes.exists():
        raise Refusal(404, "This game has no prizes.")
    if recorded.played.outcome != "won":
        raise Refusal(400, "Only a round that was won earns a prize.")
    if recorded.report.level < (level := recorded.document["reward_level"]):
        raise Refusal(400, f"A prize is earned from level {level} on.")


def _begin_day(stock: Stock, midnight: datetime) -> None:
    """Counts today's instant prizes again, when the day or the game's time zone has changed."""
    if stock.prize_day_began != midnight:
        today = Award.objects.filter(campaign_id=stock.pk, awarded_at__gte=midnight, drawn=False)
        stock.prize_day_began, stock.prizes_that_day = midnight, today.count()
        stock.save(update_fields=["prize_day_began", "prizes_that_day"])
