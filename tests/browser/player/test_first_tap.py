"""What a visitor can do while the runtime is still on its way, and what becomes of it."""

import pytest
from playwright.sync_api import expect

from player.models import Lead, Round
from tests.browser.front import Front
from tests.browser.player.driver import Driver
from tests.documents import document, scene, whole_brand
from tests.layers import button, layer, text
from tests.waiting import eventually

INTRO = document()["scenes"] | {"intro": scene("Hello", "You have {moves} moves. " * 12, "Go")}
LAYERS = {
    "intro": [text("title", "A long title, for {moves} moves"), button("go", "start")],
    "game": [layer("board", "board", (5, 30, 90, 60)), text("points", "{score} points")],
}
CROWDED = {
    "level_mode": "endless",
    "patterns": True,
    "move_classes": True,
    "clock": "clock",
    "show_errors": True,
    "allow_pause": True,
}
FORM = {"lead_form": "before_play", "lead_name": "optional", "lead_skippable": True}
BOXES = """() => [...document.querySelectorAll("[data-card], h1, p, .action, input, .layer span")]
    .filter(each => each.checkVisibility({visibilityProperty: true}))
    .flatMap(each => [each.textContent, ...Object.values(each.getBoundingClientRect().toJSON())])"""


class Halted(Driver):
    def __init__(self, page, front):
        super().__init__(page)
        self.front = front

    def let_runtime_in(self):
        expect(self.frame.locator(".running")).to_have_count(0)
        self.front.resume.set()
        expect(self.frame.locator(".running")).to_have_count(1)


@pytest.fixture
def halted(page, live_server, publish):
    """Opens a game whose page stops just before its runtime."""
    front = Front(live_server.url)

    def open_game(url=None, **changes):
        front.start("halting")
        url = url or publish(**changes).replace(live_server.url, front.url)
        page.goto(url, wait_until="commit")
        page.wait_for_selector("noscript", state="attached")
        return Halted(page, front)

    yield open_game
    front.stop()


def replayed(outcome):
    eventually(Round.objects.filter(outcome=outcome).exists, f"No round was {outcome}")
    return Round.objects.get()


def test_an_early_tap_turns_its_card_and_is_half_of_a_move(halted):
    game = halted(tiles=2)
    assert game.flip(1) == "Coral"
    expect(game.card(1).locator("img")).to_be_visible()
    game.let_runtime_in()
    expect(game.cards("up")).to_have_count(1)
    game.flip(0)
    game.expect_scene("end_card")
    assert [card for _, kind, card in replayed("won").inputs if kind == "flip"] == [1, 0]


def test_a_whole_early_move_counts_at_its_own_pace_and_shows_the_real_deal(page, halted):
    game = halted(tiles=6, starting_moves=40)
    game.flip(0)
    page.wait_for_timeout(300)
    game.flip(1)
    game.card(2).click()
    expect(game.cards("up")).to_have_count(2)
    early = dict(game.seen)
    game.let_runtime_in()
    expect(page.locator("[data-counter=moves] b")).to_have_text("39")
    for card in {0, 1} & set(game.face_down()):
        del game.seen[card]
    game.win()
    assert early.items() <= game.seen.items()
    (first, _, one), (second, _, other), *_ = replayed("won").inputs
    assert (one, other) == (0, 1)
    assert second - first >= 300


def test_one_cached_page_gives_each_view_its_own_deal_and_shows_none(page, halted):
    game = halted(tiles=12)
    cards = game.cards().evaluate_all("all => all.map(each => each.innerHTML)")
    assert len(cards) == 12
    assert len(set(cards)) == 1
    deals = set()
    for _ in range(6):
        game = halted(page.url)
        deals.add((game.flip(0), game.flip(1)))
    assert len(deals) > 1


def test_css_alone_lays_the_board_out(browser, page, publish):
    url = publish(tiles=12, **CROWDED | {"level_mode": "single"})
    size = {"width": 844, "height": 390}
    with browser.new_context(java_script_enabled=False, viewport=size) as context:
        bare = Driver(context.new_page())
        bare.frame.goto(url)
        laid_out = bare.card(11).bounding_box()
    page.set_viewport_size(size)
    assert Driver.open(page, url).card(11).bounding_box() == pytest.approx(laid_out, abs=0.1)


@pytest.mark.parametrize(
    "changes",
    [
        whole_brand() | {"font": [], "heading_font": [], "scenes": document()["scenes"]},
        CROWDED,
        {"scenes": INTRO, "language": "ar-EG", "right_to_left": True},
        {"scenes": INTRO, "layers": LAYERS},
        {"layers": {"game": LAYERS["game"]}, "always_show_cta": True, "allow_pause": True},
        FORM,
    ],
    ids=["brand", "crowded", "intro", "layered intro", "layered board", "form"],
)
def test_nothing_moves_when_the_runtime_starts(page, halted, changes):
    page.emulate_media(reduced_motion="reduce")
    url = None
    for width, height in [(390, 700), (300, 250)]:
        page.set_viewport_size({"width": width, "height": height})
        game, url = halted(url, **changes), page.url
        before = page.evaluate(BOXES)
        game.let_runtime_in()
        assert any(before[9:])  # more than a heading
        assert page.evaluate(BOXES) == pytest.approx(before, abs=0.1)


@pytest.mark.parametrize("layers", [{}, LAYERS], ids=["automatic", "layered"])
def test_start_leads_to_a_board_that_can_be_played(page, halted, layers):
    game = halted(tiles=2, scenes=INTRO, layers=layers)
    game.press("start")
    game.flip(0)
    game.let_runtime_in()
    game.flip(1)
    game.expect_scene("end_card")


def test_an_opening_preview_is_neither_skipped_nor_cut_short(halted):
    game = halted(preview_time=0.5)
    game.card(0).click()
    expect(game.cards("up")).to_have_count(0)
    game.let_runtime_in()
    game.memorise()
    assert len(game.seen) == 6


def test_a_form_keeps_what_was_typed_early_and_an_enter_sends_it(page, halted):
    game = halted(scenes=INTRO, **FORM)
    game.button("start").click()
    page.locator("[name=email]").fill("early@example.com")
    page.locator("[name=terms]").check()
    page.locator("[name=name]").press("Enter")
    game.let_runtime_in()
    game.expect_scene("game")
    assert Lead.objects.get().email == "early@example.com"


def test_saved_progress_hides_the_first_board_that_the_server_sent(page, halted):
    game = halted(level_mode="list", levels=[[1, 2], [2, 2]], save_progress=True)
    game.let_runtime_in()
    game.win()
    game = halted(page.url)
    expect(game.card(0)).to_be_hidden()
    game.let_runtime_in()
    expect(game.cards()).to_have_count(4)


def test_an_early_tap_on_the_cta_is_answered_by_the_runtime(page, halted, live_server):
    game = halted(always_show_cta=True, cta_url=f"{live_server.url}/shop/")
    game.button("cta").click()
    with page.context.expect_page():
        game.let_runtime_in()
    replayed("")
