"""The optional abilities, on a clock that moves only when a test says so."""

import pytest
from playwright.sync_api import expect

from tests.documents import WIN, scene, trigger

SCENES = {
    "intro": scene("Look closely", "The cards show once. Remember them.", "Play"),
    "end_card": scene("You found them all", "You scored {score}.", "Shop now"),
    "retry": scene("Out of points", "Have another go.", "Try again"),
}
MEMORISE = {
    "tiles": 20,
    "columns_portrait": 4,
    "columns_landscape": 5,
    "flip_speed": 0.25,
    "preview_time": 5,
    "reveal_time": 1.5,
    "matched_cards": "leave",
    "matched_time": 1.5,
    "starting_moves": None,
    "starting_score": 100,
    "score_per_match": 100,
    "mismatch_penalty": 50,
    "floating_scores": True,
    "coins": True,
    "allow_pause": True,
    "triggers": [WIN, trigger("score", "drops_to", 0, "retry")],
    "scenes": SCENES,
}
BOARD = """() => [...document.querySelectorAll("[data-card]")].map(
    card => [card.dataset.exit ?? card.dataset.state, card.textContent.match(/[+−]\\d+/)?.[0]])"""
IN_VIEW = """() => [...document.querySelectorAll("[data-card], .counter, .icon")].every(each => {
    const {left, top, right, bottom} = each.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight})"""


@pytest.fixture(autouse=True)
def still_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.set_viewport_size({"width": 390, "height": 844})


def pairs_shown(game):
    """The pairs' positions, read during the opening preview."""
    expect(game.cards("down")).to_have_count(0)
    labels = game.cards().evaluate_all("cards => cards.map(card => card.ariaLabel.split(', ')[1])")
    return [[n for n, each in enumerate(labels) if each == label] for label in sorted(set(labels))]


def tap(game, *cards):
    for card in cards:
        game.card(card).dispatch_event("click")


def press(game, action):
    game.button(action).dispatch_event("click")


def figure(page, name):
    return page.locator(f'[data-counter="{name}"] b')


def win_from_the_preview(game):
    pairs = pairs_shown(game)
    game.frame.clock.run_for(5000)
    for pair in pairs:
        tap(game, *pair)


def test_a_perfect_memorise_round_ends_on_1100_and_550_coins_which_add_up(play, page):
    game = play(**MEMORISE)
    for total in [550, 1100]:
        game.press("start")
        win_from_the_preview(game)
        page.clock.run_for(2000)
        game.expect_scene("game")  # the last pair is still leaving
        page.clock.run_for(200)
        expect(page.get_by_text("You scored 1100.")).to_be_visible()
        expect(page.locator(".coins")).to_have_text(f"+550 coins{total} in total")
        page.reload()


def test_two_opening_mismatches_lose_memorise(play, page):
    game = play(**MEMORISE)
    game.press("start")
    (one, _), (other, _), *_ = pairs_shown(game)
    tap(game, one, other)  # locked
    page.clock.run_for(5000)
    expect(game.cards("down")).to_have_count(20)
    for score in ["50", "0"]:
        tap(game, one, other)
        expect(figure(page, "score")).to_have_text(score)
        expect(page.locator(".float")).to_have_text("−50")
        page.clock.run_for(1750)
    expect(page.get_by_role("heading", name="Out of points")).to_be_visible()


def test_on_small_cards_a_score_and_the_focus_ring_stand_above_their_neighbours(play, page):
    def layer(card):
        return game.card(card).evaluate("card => +getComputedStyle(card).zIndex || 0")

    page.set_viewport_size({"width": 300, "height": 250})
    game = play(**MEMORISE | {"columns_landscape": 10})
    game.press("start")
    (left, _), (right, _), *_ = sorted(pairs_shown(game))
    page.clock.run_for(5000)
    game.card(1).press("ArrowLeft")
    assert layer(0) > layer(1)
    game.card(0).blur()
    tap(game, right, left)
    assert layer(left) > layer(right)
    height = page.locator(".float").evaluate("note => note.offsetHeight")
    assert height < 0.7 * game.card(left).evaluate("card => card.offsetHeight")


def test_a_pair_leaves_without_moving_the_others_or_the_focus(play, page):
    game = play(**MEMORISE | {"tiles": 6})
    game.press("start")
    first, second = pairs_shown(game)[0]
    page.clock.run_for(5000)
    places = "cards => cards.map(card => [card.offsetLeft, card.offsetTop])"
    before = game.cards().evaluate_all(places)
    for card in [first, second]:
        game.card(card).press("Enter")
    page.clock.run_for(1750)
    expect(game.card(second).locator(".tile")).to_be_hidden()
    expect(game.card(second)).to_be_focused()
    assert game.cards().evaluate_all(places) == before


def enter(game, phase):
    """Plays into the phase, and gives the milliseconds that it still has to run."""
    pairs = pairs_shown(game)
    if phase == "preview":
        game.frame.clock.run_for(100)
        return 4900
    game.frame.clock.run_for(5000)
    cards, length = {
        "one card up": (pairs[0][:1], 1750),
        "wrong pair": ([pairs[0][0], pairs[1][0]], 1750),
        "leaving pair": (pairs[0], 1750),
        "before a scene": ([*pairs[0], *pairs[1]], 2150),
    }[phase]
    tap(game, *cards)
    game.frame.clock.run_for(100)
    return length - 100


PHASES = ["preview", "one card up", "wrong pair", "leaving pair", "before a scene"]
SMALL = MEMORISE | {"tiles": 4, "allow_restart": True, "clock": "clock"}


def test_pause_and_rotation_change_nothing_in_any_phase(play, page):
    game = play(**SMALL)
    game.press("start")
    for phase in PHASES:
        press(game, "restart")
        left = enter(game, phase)
        before = page.evaluate(BOARD)
        press(game, "pause")
        expect(page.get_by_role("heading", name="Paused")).to_be_visible()
        expect(page.locator(".board")).to_have_css("opacity", "0")
        states = "board => board.getAnimations({subtree: true}).map(each => each.playState)"
        assert "running" not in page.locator(".board").evaluate(states), phase
        tap(game, 0, 1, 2, 3)
        page.clock.run_for(60_000)
        expect(figure(page, "time")).to_have_text("0:00")
        press(game, "resume")
        for width, height in [(844, 390), (390, 844)]:
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(IN_VIEW, polling=20)
        assert page.evaluate(BOARD) == before, phase

        page.clock.run_for(left - 20)
        nearly = page.evaluate(BOARD), game.root.get_attribute("data-scene")
        page.clock.run_for(40)
        after = page.evaluate(BOARD), game.root.get_attribute("data-scene")
        assert (after == nearly) == (phase == "one card up"), phase


@pytest.mark.parametrize("paused", [False, True])
def test_restart_leaves_nothing_behind_in_any_phase(play, page, paused):
    game = play(**SMALL)
    game.press("start")
    for phase in PHASES:
        enter(game, phase)
        if paused:
            press(game, "pause")
        press(game, "restart")
        page.clock.run_for(4990)
        assert page.evaluate(BOARD) == [["up", None]] * 4, phase
        page.clock.run_for(10_000)
        assert page.evaluate(BOARD) == [["down", None]] * 4, phase
        assert page.locator("[data-counter] b").all_text_contents() == ["100", "0:00"], phase
        game.expect_scene("game")
        press(game, "restart")


def test_a_countdown_starts_at_the_first_flip_and_ends_the_round(play, page):
    game = play(clock="countdown", triggers=[WIN, trigger("time", "reaches", 30, "retry")])
    page.clock.run_for(60_000)
    expect(figure(page, "time")).to_have_text("0:30")
    tap(game, 0)
    page.clock.run_for(29_000)
    expect(figure(page, "time")).to_have_text("0:01")
    page.clock.run_for(2000)
    game.expect_scene("retry")


def test_with_a_leaderboard_the_clock_runs_through_a_pause(play, page):
    game = play(clock="clock", allow_pause=True, leaderboard=True)
    tap(game, 0)
    press(game, "pause")
    page.clock.run_for(61_000)
    expect(page.get_by_text("The clock keeps running.")).to_be_visible()
    expect(figure(page, "time")).to_have_text("1:01")


def test_a_mismatch_flashes_and_counts_towards_the_limit(play, page):
    limit = trigger("errors", "reaches", 2.5, "retry", basis="per_pair")
    changes = {"show_errors": True, "show_score": False, "wrong_match_colour": "#dc3545"}
    game = play(**SMALL | changes | {"triggers": [WIN, limit]})
    game.press("start")
    enter(game, "wrong pair")
    page.clock.run_for(200)
    expect(page.locator(".flash").first).to_have_css("background-color", "rgba(220, 53, 69, 0.45)")
    expect(figure(page, "errors")).to_have_text("1/5")
    expect(figure(page, "score")).to_have_count(0)


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})",
        "localStorage.setItem('pairplay:spring-drop:coins', '{nonsense')",
        "localStorage.setItem('pairplay:spring-drop:coins', '[-4]')",
    ],
)
def test_coins_last_for_the_visit_where_storage_fails(play, page, fault):
    page.add_init_script(fault)
    game = play(**SMALL)
    for action in ["start", "retry"]:
        press(game, action)
        win_from_the_preview(game)
        page.clock.run_for(2200)
    expect(page.locator(".coins")).to_contain_text("300 in total")
