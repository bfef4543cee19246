import re

from playwright.sync_api import expect

from player.models import Entry
from tests.browser.accessibility import assert_accessible


def test_a_nickname_outlasts_a_failed_call_and_a_reload(page, play):
    page.set_viewport_size({"width": 390, "height": 780})
    game = play(tiles=2, leaderboard=True)
    game.win()
    expect(page.get_by_text("That would be rank 1.")).to_be_visible()
    page.route("**/leaderboard/?*", lambda route: route.abort(), times=1)
    page.get_by_label("Nickname").fill("<b>Ada</b>")
    game.press("join")
    expect(page.get_by_text("No connection. Try again.")).to_be_visible()
    game.press("join")
    expect(page.get_by_role("cell", name="<b>Ada</b>")).to_be_visible()
    page.reload()
    page.emulate_media(reduced_motion="reduce")
    game.seen = {}
    game.win()
    expect(page.get_by_label("Nickname")).to_have_value("<b>Ada</b>")
    expect(page.get_by_role("table")).to_be_visible()
    assert_accessible(page)


def test_a_small_sandboxed_frame_opens_a_panel_and_tells_its_host_no_name(page, host, publish):
    url = publish(tiles=2, leaderboard=True)
    game = host(f'<iframe src="{url}" width="300" height="250" sandbox="allow-scripts"></iframe>')
    game.win()
    expect(game.button("leaderboard")).to_have_text(re.compile(r"Leaderboard · \d+\.\d\d s"))
    game.press("leaderboard")
    game.frame.get_by_label("Nickname").fill("Grace")
    page.keyboard.press("Enter")
    expect(game.frame.get_by_text("is rank 1.")).to_be_in_viewport()
    game.press("close")
    expect(game.button("cta")).to_be_in_viewport(ratio=1)
    assert Entry.objects.get().name == "Grace"
    assert "Grace" not in page.evaluate("JSON.stringify(heard)")
