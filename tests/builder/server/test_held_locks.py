"""A real server, whose database another program holds locked."""

import json
import random
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager

import pytest

from tests.drills.codes import Codes
from tests.plays import Visitor
from tests.receiver import Receiver
from tests.servers import installation, missing_programs, require
from tests.servers.locks import lock
from tests.waiting import eventually

CROWD = 50


@contextmanager
def serving(full, workers=1):
    require(not full or not missing_programs(), " and ".join(missing_programs()))
    with Receiver() as receiver, installation(full, workers, PAIRPLAY_RATE_LIMIT="0") as site:
        made = json.loads(site.python("-m", "tests.drills.campaign", receiver.url, "200"))
        site.web.start()
        yield site, Codes(**made["codes"], chance=random.Random(1))


def calls(codes, kind):
    if kind != "report":
        return [each for each in codes.requests(CROWD) if kind in each[0]][:CROWD]
    bodies = (Visitor(codes.release).win().body() for _ in range(CROWD))
    return [(f"{codes.page}report/", json.dumps(body).encode()) for body in bodies]


@pytest.mark.parametrize("full", [False, True], ids=["SQLite", "PostgreSQL"])
def test_writers_get_429_and_everyone_else_goes_on(full):
    # The last two let a call's report through, and stop it in its own transaction.
    locks = {
        "player_play, player_campaign": "report",
        "player_lead": "lead",
        "player_stock": "code",
    }
    with serving(full) as (site, codes), ThreadPoolExecutor(CROWD) as pool:
        web, picture = site.web, codes.release.document["items"][0]["faces"][0]["image"]["file"]
        view = f"{codes.page}view/", b'{"release": 1}'
        bystanders = [(codes.page,), (f"/media/{picture}",), ("/healthz",), view]
        for tables, kind in list(locks.items())[: None if full else 1]:
            assert [web.request(*each)[0] for each in bystanders] == [200] * 4
            crowd = calls(codes, kind)
            with closing(lock(site, f"LOCK TABLE {tables}")):
                waiting = [pool.submit(web.request, *each) for each in crowd]
                while wait(waiting, timeout=0.2).not_done:
                    assert [web.request(*each)[0] for each in bystanders] == [200] * 4
                assert {each.result()[0] for each in waiting} == {429}
                if full and kind == "report":  # a game that this process has not read yet
                    assert web.request("/play/spring-drop/")[0] == 503
            assert {web.request(*each)[0] for each in crowd[:5]} == {200}
        log = web.log.read_text()
        assert (log.count("The database is busy"), "Traceback" in log) == (1, False)
        if full:  # a command, such as a migration, waits for as long as it takes
            show = (
                "from django.db import connection as c; print(*c.cursor().execute(%r).fetchone())"
            )
            said = site.python("manage.py", "shell", "-v0", "-c", show % "SHOW lock_timeout")
            assert said.strip() == "0"


def test_four_processes_with_many_utm_values_never_deadlock():
    chance = random.Random(1)
    with serving(full=True, workers=4) as (site, codes), ThreadPoolExecutor(24) as pool:
        views = [(f"{codes.page}view/", b'{"release": 1}')] * 300
        crowd = [*views, *codes.requests(40), *calls(codes, "report"), *calls(codes, "report")]
        chance.shuffle(crowd)
        tags = (f"?utm_source={chance.randrange(300)}&utm_campaign={n}" for n in range(len(crowd)))

        def send(call, query):
            eventually(lambda: site.web.request(call[0] + query, call[1])[0] == 200, pause=0.5)

        list(pool.map(send, crowd, tags))
        sums = "SELECT sum(views), sum(starts), sum(leads) FROM player_tally WHERE split = '%s'"
        for split in ("utm_source", "utm_campaign"):
            eventually(lambda split=split: site.sql(sums % split) == [(300, 140, 40)], pause=0.2)
        assert site.sql("SELECT 1 FROM player_tally WHERE value = '(other)'")
        assert "deadlock" not in site.postgres.log.read_text()
