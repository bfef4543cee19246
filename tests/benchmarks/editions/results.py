"""The Results tab of a game with 40 languages and 5 variants, at a million plays and a tenth."""

import statistics
from contextlib import ExitStack
from urllib.request import Request

from tests.benchmarks.reporting import compare
from tests.benchmarks.scale import SIZES, timed
from tests.benchmarks.sites import running, set_ups, shell

TRIES = 20
FILL = """
from tests.benchmarks.edition_traffic import fill
print(*fill({size}))
"""


def main():
    for name in set_ups():
        with ExitStack() as sites:
            tabs = [_tab(sites.enter_context(running(name)), size) for size in SIZES]
            # In turns, so that a busy moment slows both.
            tries = [[timed(tab, b"Table by variant") for tab in tabs] for _ in range(TRIES)]
            small, large = map(statistics.median, zip(*tries, strict=True))
            compare(f"Results at {SIZES[1]:,} plays, {name}", large, small)


def _tab(site, size):
    pk, session = shell(site, FILL.format(size=size)).split()
    url = f"http://127.0.0.1:{site.web.port}/admin/games/game/{pk}/results/"
    return Request(url, headers={"Cookie": f"sessionid={session}"})
