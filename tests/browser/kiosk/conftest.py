import pytest
from playwright.sync_api import expect

from tests.browser.front import Front
from tests.browser.player.conftest import QUICK
from tests.browser.player.driver import Driver
from tests.documents import live_campaign


class Stand(Driver):
    """A kiosk, as its visitors and its staff use it."""

    def __init__(self, page, front, campaign):
        super().__init__(page)
        self.front, self.campaign = front, campaign
        self.marker = page.locator(".kiosk-marker")

    @property
    def path(self):
        return f"{self.campaign.get_absolute_url()}kiosk/{self.campaign.kiosk_secret}/"

    def set_up(self, query=""):
        self.frame.goto(self.front.url + self.path + query)
        expect(self.marker).to_have_attribute("data-copy", "kept")
        return self

    def change(self, **settings):
        vars(self.campaign).update(settings)
        self.campaign.save(update_fields=settings)

    def sign_up(self, email):
        self.frame.get_by_label("Email", exact=True).fill(email)
        self.frame.get_by_label("I accept the terms.").check()
        self.press("send")

    def play(self, then="end_card"):
        self.frame.wait_for_timeout(100)  # or the win is too quick for a person's
        self.win(then)

    def finish(self):
        self.press("finish")
        self.expect_scene("attract")

    def expect_waiting(self, count):
        expect(self.marker).to_have_attribute("data-waiting", str(count))

    def staff_card(self):
        card = self.frame.locator('[data-kiosk="staff"]')
        self.marker.hover()
        self.frame.mouse.down()
        self.frame.clock.fast_forward(1000)
        expect(card).to_be_visible()
        self.frame.mouse.up()
        return card

    def stop_server(self):
        """Also empties the browser's own cache, which would hide a file that the copy lacks."""
        self.front.stop()
        self.frame.context.new_cdp_session(self.frame).send("Network.clearBrowserCache")


@pytest.fixture
def front(live_server):
    server = Front(live_server.url)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def kiosk(page, front):
    """Publishes a game of one pair, and gives its kiosk, which is not yet open."""

    def publish(**changes):
        stand = Stand(page, front, live_campaign(**QUICK | {"tiles": 2} | changes))
        stand.change(kiosk_secret="first-secret")
        page.set_viewport_size({"width": 820, "height": 1180})
        return stand

    return publish
