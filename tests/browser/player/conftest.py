import pytest

from tests.browser.player.driver import Driver
from tests.documents import live_campaign

QUICK = {"flip_speed": 0.02, "reveal_time": 0.05}


@pytest.fixture
def publish(live_server, transactional_db):
    """Puts a quick game live, and gives its address."""
    return lambda **changes: live_server.url + live_campaign(**QUICK | changes).get_absolute_url()


@pytest.fixture
def play(page, publish):
    """Publishes a game and opens it on its own."""
    return lambda **changes: Driver.open(page, publish(**changes))
