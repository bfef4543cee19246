import json
import re

import pytest

from player.page import render, render_closed
from player.page.assembly import BUNDLES
from player.releases import facts
from tests.documents import document


def config_of(page):
    return json.loads(re.search(r'id="config">(.*?)</script>', page.html)[1])


@pytest.fixture
def declare(monkeypatch):
    def declare(name, default, **stated):
        monkeypatch.setitem(facts.DEFAULTS, name, lambda: default)
        monkeypatch.setitem(facts.FACTS, name, stated)

    return declare


def test_nothing_reaches_the_browser_unless_it_says_so(declare):
    declare("budget", 5000)

    page = render(document(undeclared="a secret"))

    assert not {"budget", "undeclared", "codes_per_day"} & config_of(page).keys()


def test_a_setting_goes_only_to_a_page_with_a_part_that_reads_it(declare):
    declare("hand_size", 3, read_by=("hint",))

    assert "hand_size" not in config_of(render(document()))
    assert config_of(render(document(hint_after=2)))["hand_size"] == 3


def test_a_setting_takes_its_own_value_on_a_closed_page_and_in_an_ad(declare):
    declare("teaser", "Win a bike", read_by=facts.CORE, closed="Soon", in_ads=str.upper)

    assert config_of(render_closed(document(), "ended"))["teaser"] == "Soon"
    assert facts.adapted(document(teaser="Hi", leaderboard=True), "in_ads")["teaser"] == "HI"


def test_every_reader_is_a_real_part():
    readers = {part for stated in facts.FACTS.values() for part in stated.get("read_by", ())}

    assert readers <= {path.name.partition(".")[0] for path in BUNDLES.iterdir()}


def test_every_setting_that_a_script_names_is_sent():
    scripts = "".join(path.read_text() for path in BUNDLES.glob("*.js"))
    named = {name for name in facts.FACTS if "_" in name and re.search(rf"\.{name}\b", scripts)}

    assert len(named) > 20
    assert {name for name in named if not facts.FACTS[name].get("read_by")} == set()
