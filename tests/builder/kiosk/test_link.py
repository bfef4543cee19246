import zipfile
from io import BytesIO

import pytest

from builder.accounts.models import Activity
from builder.games.drafts import Draft
from builder.games.files.exporting import export_game
from builder.games.models import Game
from player.kiosk.page import Kiosk
from tests.staff import admin_url, api_as, member_of


@pytest.fixture
def game(folder):
    folder.publish(leaderboard=True)
    return Game.objects.whole().get()


def secret():
    return Game.objects.earliest("pk").kiosk_secret


def test_asking_twice_gives_one_link_and_revoking_ends_it(game, client):
    route = f"/api/v1/games/{game.slug}/kiosk-link/"
    api, editor = api_as("Publisher"), api_as("Editor")
    assert (editor.post(route).status_code, editor.delete(route).status_code) == (403, 403)
    client.get(game.get_absolute_url())  # so that this process has the game in its cache
    first, second = api.post(route), api.post(route)
    assert (first.status_code, second.status_code, first.json()) == (201, 200, second.json())
    url = first.json()["url"]
    assert client.get(url).status_code == 200
    assert [api.delete(route).status_code for _ in range(2)] == [204, 204]
    assert client.get(url).status_code == 404
    assert api.post(route).json()["url"] != url
    assert client.get(url).status_code == 404
    logged = Activity.objects.filter(kind="link").order_by("pk").values_list("summary", flat=True)
    assert list(logged) == ["Made a kiosk link.", "Revoked the kiosk link.", "Made a kiosk link."]


def test_a_stale_page_neither_revokes_a_newer_link_nor_brings_one_back(game, publisher):
    publisher.post(admin_url(game, "kiosk_link"))
    publisher.post(admin_url(game, "kiosk_link"), {"revoke": "older"})
    assert secret() in publisher.get(admin_url(game, "share")).text
    being_saved = Draft.of(Game.objects.whole().get())
    publisher.post(admin_url(game, "kiosk_link"), {"revoke": secret()})
    being_saved.save()
    assert secret() == ""


def test_the_link_reaches_only_publishers_and_no_copy_of_the_game(game, publisher):
    publisher.post(admin_url(game, "kiosk_link"))
    share = member_of("Editor").get(admin_url(game, "share")).text
    pin = f"<b>{Kiosk.of(Game.objects.get()).pin}</b>"
    assert secret() not in share
    assert pin not in share
    assert pin in publisher.get(admin_url(game, "share")).text
    assert f"/play/{game.slug}/screen/" in share
    assert secret() not in publisher.get(f"/api/v1/games/{game.slug}/").text
    game = Game.objects.whole().get()
    assert secret().encode() not in zipfile.ZipFile(BytesIO(export_game(game))).read("game.json")
    assert Draft.of(game).duplicate("Copy").save().kiosk_secret == ""


def test_the_idle_time_is_from_5_to_600_seconds(game, publisher):
    publisher.post(admin_url(game, "kiosk_idle"), {"kiosk_idle": 600})
    for wrong in (4, 601, "soon", ""):
        page = publisher.post(admin_url(game, "kiosk_idle"), {"kiosk_idle": wrong}, follow=True)
        assert "idle time is unchanged" in page.text
    assert Game.objects.get().kiosk_idle == 600
