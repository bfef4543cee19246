import pytest
from playwright.sync_api import expect

from builder.demo.install import install_demo
from player.models import Campaign
from tests.browser.accessibility import assert_accessible
from tests.browser.player.driver import Driver

LAYOUT_SHIFTS = """() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({type: "layout-shift", buffered: true});
    return observer.takeRecords().map(shift => shift.value);
}"""


@pytest.fixture
def demo_url(live_server):
    install_demo()
    return f"{live_server.url}/demo/"


def test_the_page_tells_a_won_round_in_plain_words(page, live_server, demo_url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(demo_url)
    events = page.locator("#events li")
    expect(events).to_contain_text(["The game has loaded."])

    game = Driver(page.frame_locator("iframe"))
    game.win()

    expect(game.root).to_contain_text("You found all six flavours and scored 198.")
    expect(events).to_contain_text(
        [
            "The end card opened.",
            "The trigger “Win” fired.",
            "A pair! The score is 198.",
            "A pair! The score is 33.",
            "A round began.",
        ]
    )
    assert [url for url in requests if not url.startswith(f"{live_server.url}/")] == []
    assert_accessible(page)


def test_the_page_is_steady_and_fits_every_screen(page, demo_url):
    for width, height in [(320, 568), (844, 390), (1366, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        page.goto(demo_url)
        expect(page.locator("#events")).to_contain_text("The game has loaded.")

        frame = page.locator("iframe").bounding_box()
        assert frame == page.locator(".stage").bounding_box()
        assert frame["height"] <= height
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate(LAYOUT_SHIFTS) == []
        assert_accessible(page)


def test_an_unpublished_game_leaves_a_notice_in_its_place(page, live_server):
    Campaign.objects.create(name="Summer", slug="demo")

    page.goto(f"{live_server.url}/demo/")

    expect(page.get_by_role("heading", name="The demo game is not published")).to_be_visible()
    expect(page.locator("iframe")).to_have_count(0)
    assert_accessible(page)
