import json
import re

import pytest

from player.languages import BUILT_IN, localised, translate
from player.languages.defaults import UNAVAILABLE
from player.page import render, render_closed, render_notice
from player.page.parts import hosted_parts_for
from player.releases.upgrades import upgrade
from player.views.precompressed import CAREFUL
from tests.documents import document, picture, scene
from tests.layers import text

pytestmark = pytest.mark.django_db


def config_of(page):
    return json.loads(re.search(r'id="config">(.*?)</script>', page.html)[1])


def test_our_texts_follow_the_language_and_the_marketers_stay():
    game = document(
        language="de-AT",
        words={"moves": "Moves"},
        lead_form="before_play",
        layers={"retry": [text("ours", "So close!"), text("brand", "Guess")]},
    )
    game["scenes"]["end_card"] = scene("Mango time", "You scored {score}.", "Shop now")
    game["items"][0] = {"label": "Crown", "faces": [{"symbol": {"path": "", "colour": "#000000"}}]}
    game["items"][1]["label"] = "Crown"

    page = render(game, parts=["leads"])

    config = config_of(page)
    assert config["name"] == translate("Memory game", "de") != "Memory game"
    assert (config["words"]["score"], config["words"]["moves"]) == ("Punkte", "Moves")
    assert config["scenes"]["end_card"]["headline"] == "Mango time"
    assert [item["label"] for item in config["items"][:2]] == ["Krone", "Crown"]
    assert '"Guess"' in page.html
    for english in ["So close!", "Shop now", "I accept the terms.", "Turn on JavaScript"]:
        assert english not in page.html
    assert "Coming soon" not in render_closed(game, "coming_soon").html
    assert game["scenes"]["end_card"]["button"] == "Shop now"
    once = localised(upgrade(game))
    assert localised(once) == once


def test_a_page_has_its_languages_direction_and_no_escapes():
    html = render(document(language="ar")).html
    assert '<html lang="ar" dir="rtl">' in html
    assert translate("Score", "ar") in html
    notice = render_notice(*UNAVAILABLE, "ar-EG").html
    assert '<html lang="ar" dir="rtl">' in notice
    assert translate(UNAVAILABLE[0], "ar") in notice


def test_a_language_with_no_catalogue_gets_english_in_its_own_direction():
    page = render(document(language="ur"))
    assert '<html lang="ur" dir="rtl">' in page.html
    assert config_of(page)["words"]["score"] == "Score"


def test_an_english_page_carries_nothing_of_other_languages():
    assert "Intl" not in render(document()).html


def test_the_classic_page_keeps_to_its_budget_in_every_language():
    game = upgrade(document(tiles=12, logo=picture(7), item_background=picture(8)))
    for language in BUILT_IN:
        page = render(game | {"language": language}, parts=hosted_parts_for(game))
        assert len(CAREFUL["gzip"](page.html.encode())) <= 14_000, language
