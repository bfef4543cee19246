import pytest

from tests.documents import live_campaign, picture


def middle(first, last):
    return (first["top"] + last["bottom"]) / 2


def test_a_square_logos_pill_is_near_square_and_has_its_room_before_the_logo_comes(visit):
    visitor = visit(live_campaign(logo=picture(7), background_portrait=picture(8)), (300, 250))
    pill = visitor.box(".logo img")
    assert 1 <= pill["width"] / pill["height"] < 1.3

    moves = visitor.box('[data-counter="moves"]')
    visitor.browser.execute_script("arguments[0].remove()", visitor.wait_for(".logo img"))
    assert visitor.box('[data-counter="moves"]') == moves


def test_a_lone_reward_code_shares_a_column_with_the_buttons_in_a_low_frame(visit):
    reward = {"reward_code": "shared", "shared_code": "SPRING"}
    visitor = visit(live_campaign(tiles=2, flip_speed=0.05, logo=picture(7), **reward), (844, 250))
    visitor.win()

    selectors = [".copy .logo", ".copy p", ".reward", '[data-action="cta"]', ".actions"]
    logo, text, code, cta, buttons = map(visitor.box, selectors)
    assert text["right"] < code["left"] < cta["right"]
    assert code["bottom"] < cta["top"]
    assert middle(code, buttons) == pytest.approx(middle(logo, text), abs=15)
