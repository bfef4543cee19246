import pytest
from playwright.sync_api import expect

from tests.documents import picture, scene

FRAMES = [(300, 250), (390, 844), (844, 390), (300, 600), (970, 250), (1440, 900)]
ALL_IN_VIEW = """selector => [...document.querySelectorAll(selector)].every(each => {
    const box = each.getBoundingClientRect();
    const hit = document.elementFromPoint(box.left + box.width / 2, box.bottom - 1);
    return each.contains(hit) && box.left >= 0 && box.top >= 0 && box.right <= innerWidth
}) && document.documentElement.scrollHeight <= innerHeight"""


@pytest.fixture(autouse=True)
def still(page):
    page.emulate_media(reduced_motion="reduce")


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def rows(game):
    boxes = game.cards().evaluate_all("all => all.map(each => each.getBoundingClientRect().y)")
    return [boxes.count(top) for top in sorted(set(boxes))]


@pytest.mark.parametrize(("tiles", "columns"), [(12, 1), (12, 6), (100, 10)])
def test_the_whole_board_fits_every_frame(page, play, tiles, columns):
    shape = {"tiles": tiles, "columns_portrait": columns, "columns_landscape": columns}
    game = play(**shape, tile_size=100, logo=picture(1, (600, 100)))
    for frame in FRAMES:
        resize(page, *frame)
        assert page.evaluate(ALL_IN_VIEW, "[data-card], [data-counter]"), frame
        assert set(rows(game)) == {columns}


def test_a_wordy_end_card_keeps_its_buttons_in_view(page, play):
    wordy = scene("You found every pair in our spring range", "Take 20% off. " * 12, "Shop now")
    play(tiles=2, scenes={"end_card": wordy}, logo=picture(1)).win()
    for frame in FRAMES:
        resize(page, *frame)
        assert page.evaluate(ALL_IN_VIEW, "[data-action]"), frame


def test_tile_size_is_a_share_of_the_play_area_and_a_short_row_is_centred(page, play):
    game = play(tile_size=20, columns_landscape=4)
    fifth, sixth = game.card(4).bounding_box(), game.card(5).bounding_box()
    assert fifth["width"] == pytest.approx(
        page.locator(".area").bounding_box()["height"] / 5, abs=1
    )
    assert (fifth["x"] + sixth["x"] + sixth["width"]) / 2 == pytest.approx(1280 / 2, abs=1)


def test_rotation_in_mid_move_changes_the_columns_and_keeps_the_move(page, play):
    game = play(columns_landscape=3)
    resize(page, 390, 844)
    assert rows(game) == [2, 2, 2]
    game.flip(0)
    resize(page, 844, 390)
    assert rows(game) == [3, 3]
    expect(game.card(0)).to_have_attribute("data-state", "up")
    game.flip(1)
    game.win()


@pytest.mark.parametrize("style", ["display:none", "width:0;height:0"])
def test_a_game_loaded_out_of_sight_plays_once_shown(page, host, publish, style):
    game = host(f'<iframe src="{publish(tiles=2)}" style="{style}"></iframe>')
    page.locator("iframe").evaluate("frame => frame.style = 'width:300px;height:250px'")
    game.win()
