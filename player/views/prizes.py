from player.entries.validity import is_in_draw
from player.guards.addresses import address_of
from player.models import Award
from player.plays.report import Report
from player.plays.store import record
from player.prizes.awarding import award
from player.prizes.texts import shown
from player.views.game_calls import Answer, Call, game_call


@game_call
def prize(call: Call) -> Answer:
    """Answers a won round's report with the play's prize, or with null and the cause."""
    recorded = record(call.slug, Report.parse(call.body), call.source)
    given = award(recorded, address_of(call.request))
    in_draw = is_in_draw(recorded.release.campaign, recorded.play.pk)
    if not isinstance(given, Award):
        return {"prize": None, "cause": given.cause, "in_draw": in_draw}
    return {
        "prize": shown(given.prize, recorded.document["language"]),
        "code": given.code and given.code.text,
        "reference": given.reference,
        "mailed": given.mailed,
        "in_draw": in_draw,
    }
