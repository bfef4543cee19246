from playwright.sync_api import expect

from player.models import Campaign, live_cache
from player.rewards.moderation import set_hidden
from tests.browser.accessibility import assert_accessible
from tests.player.rewards.entries import send, won
from tests.player.rewards.forms import publish

LEVELS = {"leaderboard": True, "level_mode": "list", "levels": [[1, 2], [2, 2]]}


def test_the_big_screen_runs_unattended(page, live_server):
    def soon(text):
        """Skips the screen's pauses until it shows the text."""
        for _ in range(100):
            if page.get_by_text(text).first.is_visible():
                return
            page.clock.fast_forward(2000)
            page.wait_for_timeout(100)
        expect(page.get_by_text(text)).to_be_visible()

    release = publish(**LEVELS)
    page.clock.install()
    page.goto(f"{live_server.url}/play/spring-drop/screen/")
    soon("No entries yet.")
    send(won(release), "<b>Ada</b>")
    soon("<b>Ada</b>")
    assert_accessible(page)

    page.route("**/board/", lambda route: route.fulfill(status=502, body="Bad gateway"))
    soon("No connection.")
    expect(page.get_by_role("listitem")).to_have_text(["1<b>Ada</b>1.00s"])
    send(won(release, level=2), "Bo")
    page.unroute("**/board/")
    soon("Level 2")
    expect(page.get_by_text("No connection.")).to_be_hidden()
    soon("Level 1")

    set_hidden(release.campaign_id, "<b>Ada</b>", True)
    set_hidden(release.campaign_id, "Bo", True)
    soon("No entries yet.")
    Campaign.objects.update(live_release=None)
    live_cache.forget()
    soon("This game isn’t available")
    publish(public_title="Summer cup")
    soon("Summer cup")
    soon("This game has no leaderboard.")
