"""The short drill, and proof that the drill can fail."""

import json
from datetime import UTC, datetime

import pytest
from standardwebhooks import Webhook

from tests.drills.crowd import Answer
from tests.drills.drill import OUTBOX, prepared
from tests.drills.faults import CALM, EMBEDDED, EVERYTHING, FULL, Fault
from tests.drills.inbox import Inbox
from tests.drills.outages import outages
from tests.drills.outcome import Stage
from tests.drills.script import identity
from tests.servers import missing_programs, require

SECRET, OTHER_SECRET = "whsec_" + "A" * 32, "whsec_" + "B" * 32
PLAYS_A_FAULT = 10


def misses(drill, faults):
    list(drill.run(faults, PLAYS_A_FAULT * len(faults)))
    return drill.misses()


def test_the_embedded_set_up_loses_nothing_but_what_the_drill_deletes():
    def lose_one(site):
        for table in OUTBOX:
            site.sql(f"DELETE FROM {table} WHERE id = (SELECT max(id) FROM {table})")

    with prepared(full=False, short=True) as drill:
        assert misses(drill, [*EMBEDDED, *outages(drill.site)]) == []
        assert drill.inbox.repeats() > 0
        loss = Fault("A delivery is deleted", strike=lose_one, mood="fail")
        assert misses(drill, [loss]) == [
            "Events that never arrived: 1",
            "Mails that never arrived: 1",
        ]
        drill.site.sql("DELETE FROM player_lead WHERE email = (SELECT min(email) FROM player_lead)")
        drill.site.sql("UPDATE player_code SET text = 'OTHER' WHERE text = 'CODE0'")
        drill.site.sql("DELETE FROM player_award WHERE id = (SELECT min(id) FROM player_award)")
        assert drill.misses()[:4] == [
            "Acknowledged leads that were lost: 1",
            "Acknowledged codes that were lost: 1",
            "Prizes that were lost or changed: 1",
            "Prizes whose stock, codes or moments do not add up: 1",
        ]


def test_the_full_set_up_loses_nothing():
    require(not missing_programs(), " and ".join(missing_programs()))
    with prepared(full=True, short=True) as drill:
        assert misses(drill, [*FULL, *outages(drill.site)]) == []
        assert drill.inbox.repeats() > 0


def webhook(id="msg_1", secret=SECRET, mood="accept", **changes):
    data = {"play": "a", "round": 1, "score": 99} | changes
    body, now = json.dumps({"type": "round.finished", "data": data}), datetime.now(UTC)
    headers = {
        "webhook-id": id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(secret).sign(id, now, body),
    }
    return headers, body, mood


@pytest.mark.parametrize(
    ("webhooks", "miss"),
    [
        ([{"mood": "hang"}], "Events that never arrived: 1"),
        ([{}, {"id": "msg_2"}], "Events with more than one id: 1"),
        ([{}, {"secret": OTHER_SECRET}], "Bad signatures: 1"),
        ([{"score": 66}], "Events with wrong or changing data: 1"),
        ([{}, {"id": "msg_2", "round": 2}], "Events that no one played: 1"),
    ],
)
def test_the_inbox_notices(webhooks, miss):
    data = {"play": "a", "round": 1, "score": 99}
    with Inbox() as inbox:
        inbox.secret = SECRET
        for changes in webhooks:
            inbox.note(*webhook(**changes))
    assert inbox.misses({identity("round.finished", data): data}) == [miss]


def test_a_5xx_is_a_miss_unless_the_database_is_down():
    def judge(fault, at):
        return Stage(fault, [Answer("report", 500, at, at)], 10, 20, 21, 30).misses()

    assert judge(EVERYTHING, at=15) == []
    assert judge(EVERYTHING, at=22) == ["All four crash: 1 reports got 500"]
    assert judge(CALM, at=15) == ["None: 1 reports got 500"]
