"""Each preset as a marketer publishes it, played to a win and, where it has one, a loss."""

import pytest
from playwright.sync_api import expect

from tests.browser.player.driver import Driver

QUICK = {"flip_speed": 0.01, "reveal_time": 0.05}


@pytest.fixture
def play(page, live_server, folder):
    page.emulate_media(reduced_motion="reduce")

    def open_game(**settings):
        game = folder.publish(**QUICK | settings)
        return Driver.open(page, live_server.url + game.get_absolute_url())

    return open_game


def study(game, action):
    """Deals and reads the opening preview on a stopped clock, so that no delay can miss it."""
    clock = game.frame.clock
    clock.pause_at(game.frame.evaluate("Date.now()") / 1000 + 60)
    game.press(action)
    game.memorise()
    clock.run_for(5000)
    clock.resume()


def test_ranked_is_won_entered_on_the_board_and_lost_a_level_up(page, play):
    game = play(preset="ranked", levels="2×2, 2×4")
    game.win()
    page.get_by_label("Nickname").fill("Zoë")
    page.keyboard.press("Enter")
    expect(page.get_by_role("row").filter(has_text="Zoë")).to_be_visible()
    game.press("next")
    expect(game.cards()).to_have_count(8)
    game.miss(10)
    game.expect_scene("retry")


def test_endless_is_won_and_a_return_resumes_a_level_up(page, play):
    game = play(preset="endless")
    expect(game.cards()).to_have_count(16)
    game.win()
    page.reload()
    expect(page.locator("[data-counter=level]")).to_contain_text("2")


def test_memorise_is_won_from_its_preview_and_lost_by_ignoring_it(page, play):
    page.clock.install()
    game = play(preset="memorise", matched_time=0.05)
    study(game, "start")
    game.win()
    expect(game.root).to_contain_text("1100")
    expect(game.root).to_contain_text("550")
    study(game, "retry")
    game.miss(2)
    game.expect_scene("retry")


def test_classic_with_a_preview_a_time_limit_and_a_leaderboard_simply_works(page, play):
    triggers = [
        {"variable": "score", "basis": "every_pair", "scene": "end_card"},
        {"variable": "moves", "comparison": "drops_to", "value": 0, "scene": "retry"},
        {"variable": "time", "value": 30, "scene": "retry"},
    ]
    page.clock.install()
    game = play(preview_time=3, clock="countdown", leaderboard=True, triggers=triggers)
    study(game, "start")
    game.win()
    expect(page.get_by_label("Nickname")).to_be_visible()
    study(game, "retry")
    game.flip(0)
    page.clock.fast_forward(30_000)
    game.expect_scene("retry")
