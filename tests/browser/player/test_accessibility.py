import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.documents import document, picture, scene


def test_the_keyboard_plays_and_each_turn_is_read_out(page, play):
    game = play(tiles=4, item_count=1)
    status = page.get_by_role("status")
    for key in ["Tab", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(status).to_have_text("Card 3, Coral")
    for key in ["ArrowRight", "Space"]:
        page.keyboard.press(key)
    expect(status).to_have_text("Coral. A match! Score: 33. Moves left: 9.")
    for key in ["ArrowUp", "Enter", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="You found them all")).to_be_focused()
    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(game.card(0)).to_be_focused()


def test_reduced_motion_moves_nothing(page, play):
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script("moved = 0; onanimationstart = ontransitionrun = () => moved++")
    play(tiles=2).win()
    assert page.evaluate("moved + document.getAnimations().length") == 0


@pytest.mark.parametrize(
    ("last_scene", "changes"),
    [
        ("end_card", {"tiles": 2}),
        ("retry", {"starting_moves": 1, "background_colour": "#14213d", "brand_colour": "#fca311"}),
    ],
)
def test_axe_finds_nothing_on_any_scene(page, play, last_scene, changes):
    page.emulate_media(reduced_motion="reduce")
    scenes = document()["scenes"] | {"intro": scene("Find the pairs", "", "Play", picture(4))}
    game = play(scenes=scenes, logo=picture(1), **changes)
    game.expect_scene("intro")
    assert_accessible(page)
    game.press("start")
    game.flip(0)
    assert_accessible(page)
    game.flip(1)
    game.expect_scene(last_scene)
    assert_accessible(page)
