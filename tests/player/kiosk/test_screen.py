from datetime import timedelta

import pytest
import time_machine
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone

from player.kiosk.qr_codes import qr_code
from player.rewards.moderation import block, set_hidden
from tests.edition_documents import german, variant
from tests.player.kiosk.calling import with_kiosk
from tests.player.rewards.entries import send, won
from tests.player.rewards.forms import publish
from tests.plays import Visitor

pytestmark = pytest.mark.django_db
SCREEN = "/play/spring-drop/screen/"


@pytest.fixture
def boards():
    """Gives each board's level, variant and names, as a screen gets them a second from now."""
    with time_machine.travel(timezone.now(), tick=False) as clock:

        def ask(query=""):
            clock.shift(1)
            found = Client().get(f"{SCREEN}board/{query}").json()["boards"]
            return [(b["level"], b["variant"], [name for name, _ in b["rows"]]) for b in found]

        yield ask


def test_it_follows_entries_and_moderation_within_a_second(boards):
    release = publish(leaderboard=True)
    assert boards() == [(None, None, [])]
    for name, pace in [("Ada", 900), ("Rude", 700), ("Bo", 800)]:
        send(won(release, pace), name)
    assert boards() == [(None, None, ["Rude", "Bo", "Ada"])]
    block(release.campaign_id, ["rude"])
    set_hidden(release.campaign_id, "Bo", True)
    assert boards() == [(None, None, ["Ada"])]


def test_it_shows_the_boards_of_the_live_rules(boards):
    send(won(publish(leaderboard=True)), "Old")
    levels = {"leaderboard": True, "level_mode": "list", "levels": [[1, 2], [2, 2], [2, 3]]}
    variants = [variant("b", brand_colour="#000000"), variant("c", error_seconds=1)]
    release = publish(variants=variants, **levels)
    send(Visitor(release, variant="b").win(), "Bo")
    send(Visitor(release, variant="c").win(), "Cy")
    send(won(release, level=2), "Ada")
    everything = [(1, "a", ["Bo"]), (2, "a", ["Ada"]), (1, "c", ["Cy"])]
    assert boards() == boards("?level=99&variant=z") == boards("?level=²") == everything
    assert boards("?level=3") == [(3, "a", [])]
    assert boards("?level=1&variant=C") == [(1, None, ["Cy"])]
    publish(variants=[variants[0], variants[1] | {"weight": 0}], **levels)
    assert boards() == [(1, None, ["Bo"]), (2, None, ["Ada"])]
    publish()
    assert boards() == []


def test_more_screens_cost_no_query_and_an_unchanged_board_no_body(
    boards, client, django_assert_num_queries
):
    send(won(publish(leaderboard=True)), "Ada")
    tag = client.get(f"{SCREEN}board/")["ETag"]
    with django_assert_num_queries(0):
        assert client.get(f"{SCREEN}board/", headers={"If-None-Match": tag}).status_code == 304


def test_a_database_that_is_down_is_not_an_empty_board(client):
    def fail(*arguments):
        raise OperationalError("gone")

    publish(leaderboard=True)
    client.get(SCREEN)
    with connection.execute_wrapper(fail):
        assert client.get(f"{SCREEN}board/").status_code == 503


def test_the_page_follows_the_language_the_schedule_and_the_allowed_sites(client, boards):
    assert client.get(SCREEN)["Refresh"] == "10"
    release = publish(leaderboard=True, translations=german())
    send(won(release), "Ada")
    code = qr_code("http://testserver/play/spring-drop/").replace("'", "&#x27;")
    page = client.get(SCREEN, headers={"Accept-Language": "de"}).text
    assert '<html lang="en"' in page
    assert code in page
    assert "Spring-Drop" not in page  # the team's name for it
    assert "Bestenliste" in client.get(f"{SCREEN}?lang=de").text
    with_kiosk(release, ends_at=timezone.now(), allowed_sites="signs.example.com")
    ended = client.get(SCREEN)
    assert "This game has ended" in ended.text
    assert code not in ended.text
    assert "frame-ancestors https://signs.example.com" in ended["Content-Security-Policy"]
    assert boards() == [(None, None, ["Ada"])]
    with_kiosk(release, ends_at=None, starts_at=timezone.now() + timedelta(1))
    assert boards() == []
