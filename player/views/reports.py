"""Takes the two calls that every play makes: its view, and its reports."""

from player.guards.refusal import Refusal
from player.kiosk.calls import is_repeat
from player.models.live_cache import find_release
from player.plays.edition import Edition
from player.plays.report import MAX_NUMBER, Report, is_whole
from player.plays.store import record, replayed
from player.plays.view_counts import count_view, move_view
from player.views.game_calls import Answer, Call, game_call

# In META: a list, from a server that will store these reports itself before it sends the answer.
UNSTORED = "pairplay.unstored"


@game_call
def report(call: Call) -> Answer:
    parsed = Report.parse(call.body)
    if UNSTORED in call.request.META:
        call.request.META[UNSTORED].append(replayed(call.slug, parsed, call.source))
    else:
        record(call.slug, parsed, call.source)
    return {"play": parsed.play_id}


@game_call
def view(call: Call) -> Answer:
    if not is_whole(call.body.get("release"), 1, MAX_NUMBER):
        raise Refusal(400, "release must be a release's number.")
    release = find_release(call.slug, call.body["release"])
    edition = Edition.named_in(call.body)
    left = call.body.get("left")
    if call.source.at_kiosk and is_repeat(call.slug, call.body):
        return {}
    if isinstance(left, str):
        move_view(release, edition, left, call.source.when)
    else:
        count_view(release, call.source, edition)
    return {}
