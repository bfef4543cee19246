"""A member's pages among 200 workspaces and 2,000 games, beside the same with theirs alone."""

import statistics
import time
from contextlib import ExitStack
from urllib.request import Request, urlopen

from tests.benchmarks.reporting import compare
from tests.benchmarks.sites import running, set_ups, shell

SIZES = [1, 200]
TRIES = 20
PAGES = {
    "Home": "/admin/",
    "Games": "/admin/games/game/",
    "Editor": "/admin/games/game/{game}/change/",
    "Results": "/admin/games/game/{game}/results/",
    "Endpoints": "/admin/webhooks/endpoint/",
    "Deliveries": "/admin/webhooks/delivery/",
}
FILL = "from tests.benchmarks.agency import fill; print(*fill({size}))"


class Member:
    def __init__(self, site, size):
        self.address = f"http://127.0.0.1:{site.web.port}"
        self.game, self.session = shell(site, FILL.format(size=size)).split()

    def open(self, page):
        """Gives the page's milliseconds and bytes."""
        url = self.address + page.format(game=self.game)
        began = time.perf_counter()
        with urlopen(Request(url, headers={"Cookie": f"sessionid={self.session}"})) as answer:
            content = answer.read()
        elapsed = (time.perf_counter() - began) * 1000
        assert answer.url == url
        assert b"Game 0-" in content
        return elapsed, len(content)


def main():
    for name in set_ups():
        with ExitStack() as sites:
            members = [Member(sites.enter_context(running(name)), size) for size in SIZES]
            for title, page in PAGES.items():
                # In turns, so that a busy moment slows both.
                tries = [[member.open(page) for member in members] for _ in range(TRIES)]
                (quick, light), (slow, heavy) = map(medians, zip(*tries, strict=True))
                compare(f"{title}, time, {name}", slow, quick)
                compare(f"{title}, weight, {name}", heavy / 1000, light / 1000, "kB")


def medians(tries):
    return [statistics.median(each) for each in zip(*tries, strict=True)]
