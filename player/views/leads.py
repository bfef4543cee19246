from datetime import datetime
from math import ceil
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone

from player.entries.confirming import DIGITS, Mailed
from player.entries.limits import Reached, day_of, end_of
from player.entries.mail_limits import Asker
from player.entries.validity import is_in_draw
from player.guards.addresses import address_of
from player.guards.rate_limits import Limit
from player.guards.refusal import Refusal
from player.models.live_cache import find_release
from player.plays.report import Report
from player.rewards import leads
from player.views.game_calls import Answer, Call, game_call

# A play makes several calls and leaves one lead, so a crowd behind one address still fits.
LEADS = Limit("leads", lambda: ceil(settings.PAIRPLAY_RATE_LIMIT / 20))


@game_call
def lead(call: Call) -> Answer:
    """Takes the form, and says whether that made an entry, met a limit or mailed a code."""
    call.count_against(LEADS)
    report = Report.parse(call.body, before_play=True)
    outcome = leads.capture(call.slug, report, call.source, call.body.get("lead"), _asker(call))
    return _answer(outcome, call.slug, report)


@game_call
def confirm(call: Call) -> Answer:
    """Takes the mailed `code`, or mails it `again`, and answers as the form does."""
    call.count_against(LEADS)
    report, typed = Report.parse(call.body, before_play=True), call.body.get("code")
    if call.body.get("again") is True:
        typed = None
    elif not isinstance(typed, str):
        raise Refusal(400, "code must be text, unless again is true.")
    outcome = leads.confirm(call.slug, report, call.source, typed, _asker(call))
    return _answer(outcome, call.slug, report)


def _asker(call: Call) -> Asker:
    if call.source.at_kiosk:
        return Asker.at_kiosk(call.slug)
    return Asker.at_address(address_of(call.request))


def _answer(outcome: leads.Outcome, slug: str, report: Report) -> Answer:
    campaign = find_release(slug, report.release).campaign
    match outcome:
        case Mailed(again_in):
            return {"entry": "confirm", "digits": DIGITS, "again_in": again_in}
        case Reached(why, back_at) if back_at:
            local = back_at.astimezone(ZoneInfo(campaign.time_zone)).isoformat()
            return {"entry": "limit", "why": why, "back_at": local, "back_in": _until(back_at)}
        case Reached(why):
            return {"entry": "limit", "why": why, "back_at": None, "back_in": None}
    made: Answer = {"entry": "made", "rounds": campaign.rounds_per_entry}
    if campaign.entries_per_person and campaign.entries_period == "day":
        made["ends_in"] = _until(end_of(day_of(timezone.now(), campaign), campaign))
    if campaign.has_prizes:
        return made | {"in_draw": is_in_draw(campaign, report.play_id)}
    return made if campaign.limits_entries else {}


def _until(moment: datetime) -> int:
    return max(ceil((moment - timezone.now()).total_seconds()), 0)
