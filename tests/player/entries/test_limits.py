from datetime import UTC, datetime
from importlib import import_module
from unittest.mock import ANY

import pytest
import time_machine
from django.apps import apps
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from builder.webhooks.models import Delivery
from player.models import Lead, Ticket
from tests.player.entries.entering import change, enter, entered, promotion, send
from tests.plays import Visitor
from tests.threads import at_once

pytestmark = pytest.mark.django_db
DAILY = {"entries_per_person": 1, "time_zone": "Europe/Berlin"}


def at(*moment):
    return time_machine.travel(datetime(2027, *moment, tzinfo=UTC), tick=False)


def rank(visitor):
    """Gives the cause for which a win gets no place on the leaderboard."""
    answer = visitor.win().report(Client(), path="leaderboard", name="Ann")
    assert answer.status_code in (200, 403)
    return answer.json().get("cause")


@pytest.mark.parametrize(
    ("first", "second", "outcome"),
    [
        ("ann@example.com", "ANN+2@Example.com", "campaign"),
        ("a.nn@gmail.com", "an.n+x@googlemail.com", "campaign"),
        ("ann@bücher.example", "ａｎｎ＠xn--bcher-kva.example", "campaign"),
        ("a.nn@example.com", "ann@example.com", "made"),
    ],
)
def test_a_person_is_a_mailbox(first, second, outcome):
    release = promotion(entries_per_person=1, entries_period="campaign")
    assert [enter(release, first), enter(release, second)] == ["made", outcome]


def test_a_repeat_uses_no_entry_and_a_refusal_leaves_nothing():
    release = promotion(entries_per_person=2, rounds_per_entry=3)
    release.campaign.endpoints.create(
        url="https://example.com/hooks", event_types=["lead.captured"]
    )
    first = entered(release)
    assert [enter(release), enter(release)] == ["made", "day"]
    assert send(first).json() == {"entry": "made", "rounds": 3, "ends_in": ANY}
    assert [model.objects.count() for model in (Lead, Ticket, Delivery)] == [2, 2, 2]
    assert enter(promotion("another", entries_per_person=1)) == "made"


def test_an_entry_says_when_its_day_ends():
    release = promotion(**DAILY)
    with at(3, 28, 0, 0):  # the clocks go forward an hour later
        assert send(Visitor(release)).json()["ends_in"] == 22 * 3600
    change(release, entries_period="campaign")
    assert "ends_in" not in send(Visitor(release), "bo@example.com").json()


def test_days_are_the_games_own_even_when_the_clocks_change():
    release = promotion(**DAILY, ends_at=datetime(2027, 3, 29, 22, tzinfo=UTC))
    with at(3, 27, 22, 59):
        assert enter(release) == "made"
    with at(3, 27, 23):  # a day of 23 hours begins
        assert enter(release) == "made"
        assert send(Visitor(release)).json() == {
            "entry": "limit",
            "why": "day",
            "back_at": "2027-03-29T00:00:00+02:00",
            "back_in": 23 * 3600,
        }
    with at(3, 28, 22):
        assert [enter(release), enter(release)] == ["made", "ending"]


@pytest.mark.django_db(transaction=True)
def test_twenty_entries_at_once_leave_one():
    release = promotion(entries_per_person=1, entries_period="campaign")
    outcomes = at_once(lambda n: enter(release, f"ann+{n}@example.com"), range(20))
    assert sorted(outcomes) == ["campaign"] * 19 + ["made"]
    assert (Lead.objects.count(), Ticket.objects.count()) == (1, 1)


def test_a_returning_visitor_makes_a_new_entry_within_the_limit():
    release = promotion(entries_per_person=2)
    key = entered(release).key
    answers = [send(Visitor(release), earlier=key).json()["entry"] for _ in range(2)]
    assert (answers, Lead.objects.count()) == (["made", "limit"], 2)


def test_an_entry_is_told_of_a_draw_and_a_returning_visitor_gets_a_ticket_too():
    release = promotion()
    release.campaign.prizes.create(name="Trip", award="draw", quantity=1)
    answer = send(Visitor(release), earlier=entered(release).key).json()
    assert (answer["in_draw"], Ticket.objects.count()) == (True, 2)


def test_an_old_release_with_no_form_earns_nothing():
    old = promotion(lead_form="none", leaderboard=True)
    assert rank(Visitor(old)) is None
    promotion(entries_per_person=1)
    assert rank(Visitor(old)) == "no_entry"


def test_an_entry_covers_its_rounds_until_an_hour_after_its_day():
    release = promotion(**DAILY, rounds_per_entry=2, leaderboard=True)
    with at(6, 1, 12):
        second = entered(release).again()
        assert [rank(second), rank(second.again())] == [None, "no_rounds"]
    with at(6, 1, 22, 59):
        assert rank(second) is None
    with at(6, 1, 23):
        assert rank(second) == "entry_expired"


def test_a_form_after_too_many_rounds_uses_no_entry():
    release = promotion(entries_per_person=1, rounds_per_entry=1, lead_form="before_reward")
    assert send(Visitor(release, number=2).win()).json()["why"] == "rounds"
    assert send(Visitor(release).win()).json()["entry"] == "made"


def test_entries_hoarded_under_easier_settings_earn_nothing():
    release = promotion(leaderboard=True)
    with at(6, 1, 12):
        hoard = [entered(release), entered(release)]
        change(release, entries_per_person=1, verify_email=True)
        assert list(map(rank, hoard)) == [None, "no_entry"]
    with at(6, 1, 13):
        assert rank(hoard[0]) == "no_entry"


def test_disposable_addresses_are_refused_with_their_subdomains():
    release = promotion()
    assert send(Visitor(release), "ann@mailinator.com").json() == {}
    change(release, refuse_disposable=True)
    for email in ("ann@mailinator.com", "ann@a.b.MAILINATOR.com", "ann＠ｙｏｐｍａｉｌ。com"):
        refusal = send(Visitor(release), email).json()
        assert (refusal["field"], refusal["cause"]) == ("email", "disposable")
    assert enter(release, "mailinator.com@gmail.com") == "made"


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's plan.")
@pytest.mark.parametrize("period", ["day", "campaign"])
def test_counting_reads_only_that_persons_tickets(period):
    release = promotion(entries_per_person=1, entries_period=period)
    with CaptureQueriesContext(connection) as queries:
        enter(release)
    [count] = [each["sql"] for each in queries if 'FROM "player_ticket"' in each["sql"]]
    [step] = connection.cursor().execute(f"EXPLAIN QUERY PLAN {count}").fetchall()
    assert "tickets_by_person (campaign_id=? AND person=?" in step[-1]


def test_leads_from_before_the_upgrade_become_entries():
    release = promotion(**DAILY)
    with at(6, 1, 23):
        entered(release)
        [made] = Ticket.objects.values("play", "person", "day", "created_at")
    Ticket.objects.all().delete()
    for _ in range(2):
        import_module("player.migrations.0013_tickets_for_leads").give_tickets(apps, None)
    assert list(Ticket.objects.values(*made)) == [made]
