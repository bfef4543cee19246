from player.guards.addresses import address_of
from player.models import Award, Prize, Ticket
from player.plays.replay import Recorded
from player.plays.report import Report
from player.plays.store import record
from player.prizes.awarding import award
from player.prizes.texts import shown
from player.views.game_calls import Answer, Call, game_call


@game_call
def prize(call: Call) -> Answer:
    """Answers a won round's report with the play's prize, or with null and the cause."""
    recorded = record(call.slug, Report.parse(call.body), call.source)
    given, in_draw = award(recorded, address_of(call.request)), _is_in_draw(recorded)
    if not isinstance(given, Award):
        return {"prize": None, "cause": given.cause, "in_draw": in_draw}
    return {
        "prize": shown(given.prize, recorded.document["language"]),
        "code": given.code and given.code.text,
        "reference": given.reference,
        "mailed": given.mailed,
        "in_draw": in_draw,
    }


def _is_in_draw(recorded: Recorded) -> bool:
    to_be_drawn = recorded.release.campaign.prizes.filter(award=Prize.Way.DRAW, awarded=0)
    return to_be_drawn.exists() and Ticket.objects.filter(play=recorded.play, erased=False).exists()
