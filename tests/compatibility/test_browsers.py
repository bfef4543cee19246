"""What visitors' and marketers' browsers hold from a pinned release works with today's server."""

import json

import pytest
from playwright.sync_api import expect

from builder.games.models import Game
from tests.builder.tabs.test_games import form_of
from tests.compatibility.pins import PAGES, read
from tests.compatibility.visitor import visitor_of, wins
from tests.staff import admin_url
from tests.waiting import eventually

pytestmark = pytest.mark.xdist_group("pinned home")


@pytest.mark.parametrize("slug", PAGES)
def test_a_page_loaded_before_the_upgrade_finishes_its_calls(upgraded, pin, visitor, slug):
    old_page, before = pin / f"{slug}.html", wins(upgraded, slug)
    visitor.page.route(f"**/play/{slug}/?*", lambda route: route.fulfill(path=old_page))
    with visitor.page.expect_response(f"**/play/{slug}/view/*"):
        game = visitor.finish(slug, nickname="Old tab")
    script = game.frame.locator("body > script").last.text_content()
    assert script in old_page.read_text()
    eventually(lambda: wins(upgraded, slug) > before)
    if slug == "classic":  # the game with an endpoint
        [play, *_] = upgraded.api("GET", "games/classic/plays/")["results"]
        eventually(lambda: _queued(upgraded, play["id"]) == read(pin, "webhooks").keys())


def _queued(site, play):
    """Returns the types of a play's webhooks."""
    deliveries = site.api("GET", "deliveries/")["results"]
    return {each["type"] for each in deliveries if each["payload"]["data"]["play"] == play}


def test_an_editor_opened_before_the_upgrade_saves_and_keeps_newer_settings(
    pinned, folder, admin_client
):
    game = folder.publish(entries_period="campaign", kiosk_idle=45)
    offered = pinned["api"]["games/classic/"]["body"].keys() | {"revision"}
    newer = {field.name for field in Game._meta.fields} - offered
    form = {name: value for name, value in form_of(game).items() if name not in newer}
    admin_client.post(admin_url(game, "change"), form | {"starting_moves": 7})
    game.refresh_from_db()
    assert (game.starting_moves, game.entries_period, game.kiosk_idle) == (7, "campaign", 45)


def test_progress_coins_and_the_nickname_are_taken_up(upgraded, pin, browser):
    saved = read(pin, "local_storage")
    with visitor_of(upgraded, browser, saved) as visitor:
        level = visitor.open("endless").frame.locator("[data-counter=level]")
        expect(level).to_contain_text("2")

        expect(visitor.win("ranked").frame.get_by_label("Nickname")).to_have_value("Zoë")

        game = visitor.win("memorise")
        earned = visitor.host_events()["match"]["score"] // 2
        total = json.loads(saved["pairplay:memorise:coins"]) + earned
        expect(game.root.locator(".coins")).to_contain_text(str(total))
