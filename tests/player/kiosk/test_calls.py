from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.test import Client

from builder.webhooks.models import Delivery, Endpoint
from player.models import Entry, Lead, Play, Release, Stock, Tally, Ticket
from player.plays.view_counts import store_views
from tests.player.kiosk.calling import send_view, tablet, waited, with_kiosk
from tests.player.rewards.forms import ENTERED, publish
from tests.plays import Visitor

pytestmark = pytest.mark.django_db
NOW = datetime(2027, 5, 10, 7, tzinfo=UTC)
NIGHT = timedelta(hours=14)


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(NOW, tick=False) as traveller:
        yield traveller


def lead(client, release, email="zoe@example.com", **fields):
    return Visitor(release).report(client, path="lead", lead=ENTERED | {"email": email}, **fields)


def test_what_waited_overnight_counts_once_and_on_its_own_day():
    release = with_kiosk(publish(leaderboard=True), time_zone="Europe/Berlin")
    Endpoint.objects.create(game=release.campaign, url="https://example.com/hook")
    visitor, late = Visitor(release).win(), waited(NIGHT)
    for _ in range(2):
        send_view(tablet(), key=visitor.key, **late)
        for path, fields in [("report", {}), ("lead", {"lead": ENTERED}), ("leaderboard", {})]:
            answer = visitor.report(tablet(), path=path, name="Zoë", **fields | late)
            assert answer.status_code == 200
    store_views()
    for model in (Play, Lead, Ticket, Entry):
        assert model.objects.get().created_at == NOW - NIGHT
    tally = Tally.objects.get(split="site")
    assert (tally.day, tally.views, tally.wins, tally.leads) == (date(2027, 5, 9), 1, 1, 1)
    assert Ticket.objects.get().day == date(2027, 5, 9)
    sent = {each.type: each.payload()["timestamp"] for each in Delivery.objects.all()}
    types = ["trigger.fired", "round.finished", "lead.captured"]
    assert sent == dict.fromkeys(types, "2027-05-09T17:00:00+00:00")


def test_only_the_games_own_secret_may_backdate():
    release = with_kiosk(publish())
    assert lead(Client(), release, **waited(NIGHT)).status_code == 200
    assert Lead.objects.get().created_at == Play.objects.get().created_at == NOW
    for client, game in [(tablet("wröng"), release), (tablet(), publish("no-kiosk"))]:
        refused = lead(client, game, **waited(NIGHT))
        assert (refused.status_code, refused.json()["field"]) == (403, "kiosk")
    assert Play.objects.count() == 1


@pytest.mark.parametrize(
    ("delay", "began", "believed"),
    [
        (timedelta(days=4000), None, timedelta(days=30)),
        (timedelta(days=4000), NOW - NIGHT, NIGHT),
        (-NIGHT, None, timedelta()),
    ],
)
def test_a_device_whose_clock_was_set_meanwhile_loses_no_lead(delay, began, believed):
    release = with_kiosk(publish(), starts_at=began)
    assert lead(tablet(), release, **waited(delay)).status_code == 200
    assert Lead.objects.get().created_at == NOW - believed


@pytest.mark.parametrize("times", [{"happened_at": 5}, {"happened_at": "noon", "sent_at": 5}])
def test_a_time_that_is_no_number_is_refused(times):
    refused = lead(tablet(), with_kiosk(publish()), **times)
    assert refused.status_code == 400
    assert "milliseconds since 1970" in refused.json()["error"]


def test_a_lead_from_before_the_end_is_taken_after_it():
    release = with_kiosk(publish(), ends_at=NOW - timedelta(hours=10))
    assert lead(tablet(), release, **waited(NIGHT)).status_code == 200
    assert lead(tablet(), release, **waited(timedelta(hours=2))).status_code == 410
    assert lead(tablet(), release).status_code == 410


def test_an_offline_kiosk_may_miss_a_new_release_but_not_outlast_unpublishing():
    old = publish()
    Release.objects.update(replaced_at=NOW - timedelta(days=2))
    new = with_kiosk(publish())
    assert lead(tablet(), old, **waited(NIGHT)).status_code == 200
    assert lead(tablet(), old).status_code == 410
    with_kiosk(new, live_release=None)
    assert lead(tablet(), old, **waited(NIGHT)).status_code == 410


def test_a_crowd_has_a_limit_of_its_own_and_spends_none_of_its_address(settings, clock):
    clock.shift(60)  # to a minute in which no other test has called
    settings.PAIRPLAY_RATE_LIMIT = 3  # which allows an address one lead
    release = with_kiosk(publish())
    answers = [lead(tablet(), release, f"{n}@example.com") for n in range(7)]
    assert [each.status_code for each in answers] == [200] * 6 + [429]
    assert "this game’s kiosks" in answers[-1].json()["error"]
    assert [lead(Client(), release).status_code for _ in range(2)] == [200, 429]


def test_a_crowd_gets_more_codes_than_an_address_but_each_person_keeps_their_limit():
    release = with_kiosk(publish(reward_code="unique"), codes_per_address=1, entries_per_person=1)
    for number in range(3):
        release.campaign.codes.create(text=f"CODE{number}")
    Stock.objects.create(pk=release.campaign_id, unused=3)
    for number in range(2):
        visitor = Visitor(release).win()
        visitor.report(tablet(), path="lead", lead=ENTERED | {"email": f"{number}@example.com"})
        assert visitor.report(tablet(), path="code").json() == {"code": f"CODE{number}"}
    assert lead(tablet(), release, "1@example.com").json()["entry"] == "limit"
