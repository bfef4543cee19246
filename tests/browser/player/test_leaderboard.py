import re

from playwright.sync_api import expect

from player.models import Entry
from player.rewards.moderation import block
from tests.browser.accessibility import assert_accessible
from tests.waiting import eventually

CALL = "**/leaderboard/?*"
PHONE = {"width": 390, "height": 780}
LEVELS = {"level_mode": "list", "levels": [[1, 2]] * 4}


def entered():
    return list(Entry.objects.order_by("level").values_list("level", "name"))


def join(game, name):
    game.frame.get_by_label("Nickname").fill(name)
    game.press("join")


def win_next(game):
    game.press("next")
    game.win()


def test_a_result_outlasts_a_lost_connection_and_a_reload(page, play):
    page.set_viewport_size(PHONE)
    game = play(leaderboard=True, **LEVELS)
    game.win()
    expect(page.get_by_text("That would be rank 1.")).to_be_visible()
    page.route(CALL, lambda route: route.abort())
    join(game, "<b>Ada</b>")
    expect(page.get_by_text("No connection.")).to_be_visible()
    win_next(game)
    url = page.url
    page.goto("about:blank")
    page.unroute(CALL)
    assert entered() == []
    page.emulate_media(reduced_motion="reduce")
    game = game.open(page, url)
    game.win()
    expect(page.get_by_role("cell", name="<b>Ada</b>")).to_be_visible()
    eventually(lambda: entered() == [(1, "<b>Ada</b>"), (2, "<b>Ada</b>")])
    assert_accessible(page)


def test_a_small_sandboxed_frame_enters_later_levels_and_tells_its_host_no_name(
    page, host, publish
):
    url = publish(leaderboard=True, **LEVELS)
    game = host(f'<iframe src="{url}" width="300" height="250" sandbox="allow-scripts"></iframe>')
    opener = game.button("leaderboard")
    game.win()
    expect(opener).to_have_text(re.compile(r"Leaderboard · \d+\.\d\d s Add me"))
    game.press("leaderboard")
    game.frame.get_by_label("Nickname").fill("Grace")
    page.keyboard.press("Enter")
    expect(game.frame.get_by_text("is rank 1.")).to_be_in_viewport()
    game.press("close")
    expect(game.button("cta")).to_be_in_viewport(ratio=1)

    win_next(game)
    expect(opener).to_contain_text("#1")
    game.press("leaderboard")
    game.press("rename")
    page.keyboard.type("Hopper\n")
    expect(game.frame.get_by_text("counts from the next round")).to_be_in_viewport()
    game.press("close")

    win_next(game)
    expect(opener).to_contain_text("#1")
    game.press("leaderboard")
    game.press("leave")
    game.press("close")

    win_next(game)
    expect(opener).to_contain_text("Add me")
    assert entered() == [(1, "Grace"), (2, "Grace"), (3, "Hopper")]
    assert "Grace" not in page.evaluate("JSON.stringify(heard)")


def test_a_call_that_hangs_shows_as_sending_then_as_failed_and_is_sent_again(page, play):
    page.clock.install()
    game = play(tiles=2, leaderboard=True)
    game.win()
    status = page.locator(".ranking-status")
    expect(status).to_contain_text("rank 1")
    hung = []
    page.route(CALL, lambda route: route.continue_() if hung else hung.append(route))
    with page.expect_request(CALL):
        join(game, "Ada")
    expect(status).to_have_text("Sending…")
    page.clock.fast_forward(8000)
    expect(status).to_contain_text("No connection.")
    page.clock.fast_forward(3000)
    expect(page.get_by_role("cell", name="Ada")).to_be_visible()
    hung[0].abort()


def test_a_nickname_is_taken_as_typed_or_refused_with_the_field_still_there(page, play):
    game = play(leaderboard=True, **LEVELS)
    game.win()
    field, status = page.get_by_label("Nickname"), page.locator(".ranking-status")
    expect(status).to_contain_text("rank 1")
    for name, problem in [("\u3164", "Choose another"), ("a" * 21, "20 characters at most")]:
        join(game, name)
        expect(status).to_contain_text(problem)
        expect(field).to_be_focused()
    field.fill("やま")
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    assert "20 characters" in status.text_content()
    name = "👩\u200d💻" * 5
    field.fill("")
    page.keyboard.insert_text(name)
    page.keyboard.press("Enter")
    expect(status).to_contain_text("is rank 1")
    assert entered() == [(1, name)]

    block(Entry.objects.get().leaderboard_id, ["💻"])
    win_next(game)
    expect(status).to_have_text("Choose another nickname.")
    join(game, "Ada")
    expect(page.get_by_role("cell", name="Ada")).to_be_visible()


def test_the_sum_adds_up(page, play):
    standing = {"result": 28_885, "time": 8885, "errors": 2, "rank": 1, "top": []}
    page.route(CALL, lambda route: route.fulfill(json=standing))
    play(tiles=2, leaderboard=True).win()
    expect(page.locator(".ranking-head b")).to_have_text(
        "Your result: 28.88 s8.88 s + 2 × 10 s for errors"
    )
