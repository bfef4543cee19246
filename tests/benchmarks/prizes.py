"""An entry and an award at a million entries, beside a tenth as many, and a draw from them all."""

import json
import os
import secrets
import statistics
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.request import Request

from tests.benchmarks.reporting import compare, line
from tests.benchmarks.scale import timed
from tests.benchmarks.sites import QUERY, running, set_ups, shell
from tests.plays import Visitor, remote_release

ENTRIES = int(os.environ.get("BENCH_ENTRIES", 1_000_000))
SLUG = "promotion"
TRIES = 100
INSIDE = "from tests.benchmarks import entrants; entrants."


class Promotion:
    def __init__(self, site, size):
        self.site = site
        document = json.loads(shell(site, f"{INSIDE}set_up({SLUG!r}, {size})"))
        self.release = remote_release(SLUG, document)

    def enter_and_win(self):
        """Gives the milliseconds of a new person's entry, and of their award."""
        visitor = Visitor(self.release)
        lead = {"email": f"{secrets.token_hex(8)}@example.com", "terms": True}
        entry = self._call("lead", visitor.body(lead=lead), b'"made"')
        return entry, self._call("prize", visitor.win().body(), b'"Mug"')

    def draw(self, min_score):
        return map(float, shell(self.site, f"{INSIDE}draw({SLUG!r}, {min_score})").split())

    def _call(self, path, body, expected):
        url = f"{self.site.web.url}/play/{SLUG}/{path}/{QUERY}"
        return timed(Request(url, json.dumps(body).encode()), expected)


def main():
    for name in set_ups():
        with ExitStack() as stack, ThreadPoolExecutor() as pool:
            sites = [stack.enter_context(running(name)) for _ in range(2)]
            small, large = pool.map(Promotion, sites, [ENTRIES // 10, ENTRIES])
            # In turns, so that a busy moment slows both.
            tries = [(*small.enter_and_win(), *large.enter_and_win()) for _ in range(TRIES)]
            medians = [statistics.median(each) for each in zip(*tries, strict=True)]
            for what, few, many in zip(["Entry", "Award"], medians[:2], medians[2:], strict=True):
                compare(f"{what} at {ENTRIES:,} entries, {name}", many, few)
            for what, min_score in [("Draw", None), ("Draw with a least score", 50)]:
                tickets, seconds, megabytes = large.draw(min_score)
                figures = f"{tickets:,.0f} tickets: {seconds:.1f} s, {megabytes:.0f} MB"
                holds = seconds < 10 and megabytes < 200
                line(f"{what}, {name}", figures, "under 10 s and 200 MB", holds)
