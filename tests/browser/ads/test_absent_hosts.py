"""A package opened from disk, or under a host that leaves something unsaid."""

import pytest
from playwright.sync_api import expect

from builder.exports.packages import build
from tests.browser.ads.slot import TINY, unpack
from tests.browser.ads.targets import TARGETS
from tests.browser.player.driver import Driver
from tests.documents import live_campaign


@pytest.mark.parametrize("network", ["applovin", "meta", "mintegral"])
def test_a_package_plays_when_opened_from_disk(page, db, tmp_path, network):
    shop = tmp_path / "shop.html"
    shop.write_text("Shop")
    files = unpack(build(live_campaign(**TINY, cta_url=shop.as_uri()).live_release, network))
    [html] = [content for name, content in files.items() if name.endswith(".html")]
    path = tmp_path / "ad.html"
    path.write_bytes(html)
    errors = []
    page.on("pageerror", errors.append)
    page.goto(path.as_uri())
    game = Driver(page.main_frame)
    game.win()
    if network == "applovin":
        with page.context.expect_page() as opened:
            game.press("cta")
        expect(opened.value).to_have_url(shop.as_uri())
    else:
        game.press("cta")
    assert errors == []


def test_a_tap_starts_a_mintegral_ad_whose_host_stays_silent(serve):
    ad = serve(TARGETS["mintegral"])
    ad.resize(320, 480)
    ad.tap('[data-card="0"]')
    assert ad.states() == ["down", "down"]
    ad.wait(6)
    ad.tap('[data-card="0"]')
    assert ad.states() == ["up", "down"]


def test_no_tap_reopens_a_mintegral_ad_that_was_closed(serve):
    ad = serve(TARGETS["mintegral"]).start()
    ad.ask("gameClose()")
    ad.wait(6)
    ad.tap('[data-card="0"]')
    assert ad.states() == ["down", "down"]
    assert ad.follow_cta() == []
