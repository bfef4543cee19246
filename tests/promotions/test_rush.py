"""Crowds that arrive at once, at real servers: one process on SQLite, and four on PostgreSQL."""

import json
from collections import Counter
from contextlib import ExitStack
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from player.models import Award, Code, Lead, Moment, Prize, Ticket
from tests.plays import Visitor
from tests.processes import environment
from tests.promotions.mailboxes import spellings
from tests.promotions.promoter import FORM, Promoter
from tests.servers import Web
from tests.staff import api_as
from tests.threads import at_once
from tests.waiting import eventually

WINS, MOMENTS_PASSED, VOUCHERS = 200, 7, 30
NO_CAPS = {"codes_per_day": None, "codes_per_address": None}


@pytest.fixture
def servers(admin_user, database_url, tmp_path_factory):
    """Each has a port of its own, so that every process is sure to get its share of a crowd."""
    home = tmp_path_factory.mktemp("home")
    env = environment(home, DATABASE_URL=database_url, PAIRPLAY_RATE_LIMIT="0")
    count = 1 if connection.vendor == "sqlite" else 4
    with ExitStack() as stack:
        webs = [stack.enter_context(Web(tmp_path_factory.mktemp("web"), env)) for _ in range(count)]
        for web in webs:
            web.launch()
        eventually(lambda: all(web.ready() for web in webs), "The servers did not start", pause=0.1)
        yield webs
        for web in webs:
            web.kill()  # which is seconds quicker than stopping


def rush(servers, path, bodies):
    """Sends them all at once. As a browser does, each asks again while the server is busy."""

    def send(numbered):
        number, body = numbered

        def answer():
            status, told = servers[number % len(servers)].request(path, json.dumps(body), 120)
            assert status in (200, 429), told
            return status == 200 and told

        return json.loads(eventually(answer, pause=0.5))

    return at_once(send, list(enumerate(bodies)))


def test_a_rush_gets_exactly_the_stock_and_one_person_gets_one_entry(servers):
    api = api_as("Publisher")
    check_wins(servers, api)
    check_entries(servers, api)


def check_wins(servers, api):
    now = timezone.now()
    game = Promoter(api, "wins", starts_at=now, ends_at=now + timedelta(days=9), **NO_CAPS)
    game.add_prize("Bike", "moments", 20, codes=20, from_hour=0, to_hour=24)
    game.add_prize("Voucher", "every_win", VOUCHERS, codes=VOUCHERS + 10)
    release = game.publish()
    Moment.objects.update(at=now + timedelta(days=1))
    Moment.objects.filter(pk__in=Moment.objects.all()[:MOMENTS_PASSED]).update(at=now)

    wins = [Visitor(release).win().body() for _ in range(WINS)]
    answers = rush(servers, "/play/wins/prize/", wins)

    won = [answer for answer in answers if answer["prize"]]
    stock = {"Bike": MOMENTS_PASSED, "Voucher": VOUCHERS}
    assert Counter(answer["prize"]["name"] for answer in won) == stock
    assert Counter(Award.objects.values_list("prize__name", flat=True)) == stock
    assert dict(Prize.objects.values_list("name", "awarded")) == stock
    assert Moment.objects.filter(taken=True).count() == MOMENTS_PASSED
    issued = Code.objects.exclude(issued_at=None).values_list("text", flat=True)
    assert sorted(answer["code"] for answer in won) == sorted(issued)
    assert all(answer["code"].startswith(answer["prize"]["name"]) for answer in won)


def check_entries(servers, api):
    game = Promoter(api, "entries", entries_per_person=1, entries_period="campaign", **FORM)
    game.add_prize("Mug", "every_win", 20, codes=20)
    release = game.publish()
    visitors = [Visitor(release) for _ in range(20)]
    leads = [{"email": email, "terms": True} for email in spellings("annalee")]

    forms = [visitor.body(lead=lead) for visitor, lead in zip(visitors, leads, strict=True)]
    answers = rush(servers, "/play/entries/lead/", forms)

    assert Counter(answer["entry"] for answer in answers) == {"made": 1, "limit": 19}
    assert (Ticket.objects.count(), Lead.objects.count()) == (1, 1)

    # Every play claims a prize, and the one that has the entry does so in every process.
    wins = [visitor.win().body() for visitor in visitors]
    entered = wins[[answer["entry"] for answer in answers].index("made")]
    answers = rush(servers, "/play/entries/prize/", [*wins, *[entered] * 8])
    assert Counter(answer.get("code") for answer in answers) == {"Mug-0": 9, None: 19}
    assert Award.objects.filter(prize__name="Mug").count() == 1
