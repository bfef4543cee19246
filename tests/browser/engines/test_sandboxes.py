"""A sandboxed frame has no origin, so a policy's 'self' may match nothing in it."""

from django.urls import reverse

from player.models import Round
from tests.browser.engines.visitor import Visitor
from tests.documents import live_campaign
from tests.waiting import eventually


def test_a_sandboxed_game_shows_its_pictures_and_reports(visit):
    visitor = visit(live_campaign(tiles=2, flip_speed=0.05), (390, 480), sandbox="allow-scripts")
    visitor.win()
    visitor.wait_for(".fan img")
    eventually(Round.objects.filter(outcome="won").exists, "No report of a win came")


def test_the_editors_preview_shows_its_pictures(engine, live_server, admin_client, folder):
    game = folder.draft(logo="teal.png")
    engine.get(f"{live_server.url}/play/none/")
    engine.add_cookie({"name": "sessionid", "value": admin_client.cookies["sessionid"].value})
    engine.get(live_server.url + reverse("admin:games_game_change", args=[game.pk]))
    eventually(lambda: engine.execute_script("return frames.length"), "No preview came")
    engine.switch_to.frame(0)
    Visitor(engine).wait_for(".logo img")
    engine.get("about:blank")
