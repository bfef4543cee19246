"""Pages, pictures and whole plays, beside an earlier release that runs at the same time."""

import json
import os
import shutil
import statistics
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from playwright.sync_api import sync_playwright

from tests.benchmarks.load import visit_rate
from tests.benchmarks.reporting import line
from tests.benchmarks.sites import SUBSCRIBE
from tests.benchmarks.visits import record_play, repeat_play
from tests.browser.chromium import launch
from tests.compatibility.installation import Installation
from tests.plays import remote_release
from tests.processes import QUICK_MANAGE, ROOT
from tests.servers import ServerError, missing_programs
from tests.servers.server import run
from tests.servers.stores import Postgres

BASELINE = "43f3c4f"
TARGET = 2
ROUNDS = 5
SECONDS = 1.5  # that one round takes, roughly
CLIENTS = 32
CALLS = ("view", "report")
COUNT = """
from builder.webhooks.models import Delivery
from player.models import Play
print(Play.objects.filter(won=True, clicked=True).count(), Delivery.objects.count())
"""
EVENTS = 3  # of a play: its trigger, its end and its CTA tap


class Site(Installation):
    """Serves the demo, with an endpoint that is disabled: webhooks are queued, but not sent."""

    def __init__(self, folder, code=ROOT, postgres=None, workers=1):
        super().__init__(folder, code, _new_database(postgres, folder.name) if postgres else "")
        self.env["PAIRPLAY_RATE_LIMIT"] = "100000000"  # not off, so that counting is paid for
        self.command += ["--workers", str(workers)]
        if code == ROOT:
            self.command[:2] = QUICK_MANAGE  # which draws the demo's pictures only once
        self.postgres, self.played = postgres, 0

    def __enter__(self):
        self.start()
        script = SUBSCRIBE.format(slug="demo", url="http://127.0.0.1:1/", enabled=False)
        self.release = remote_release("demo", json.loads(self.shell(script)))
        return self

    def shell(self, script):
        return self.manage("shell", "-v0", "-c", script)

    def serve(self, recording, kinds, count):
        """Returns the rate of visits, and each one's milliseconds of CPU, by who spent them.

        With reports among the `kinds`, a visit is a play. Otherwise it is one request.
        """
        wanted = [each for each in recording if each.kind in kinds]
        if "report" in kinds:
            visits = [repeat_play(wanted, self.release) for _ in range(count)]
            self.played += count
        else:
            visits = list(islice(cycle([[each.encode()] for each in wanted]), count))
        before = self._cpu_seconds()
        rate = visit_rate(urlsplit(self.url).port, visits, CLIENTS)
        spent = {who: now - before[who] for who, now in self._cpu_seconds().items()}
        return {"rate": rate} | {who: seconds * 1000 / count for who, seconds in spent.items()}

    def warm_up(self, recording, kinds):
        """Returns how many visits fill a round."""
        self.serve(recording, kinds, CLIENTS)
        return int(self.serve(recording, kinds, 5 * CLIENTS)["rate"] * SECONDS)

    def check_stored(self):
        assert self.shell(COUNT).split() == [str(self.played), str(self.played * EVENTS)]

    def _cpu_seconds(self):
        servers = {"web": self, "database": self.postgres}
        spent = {who: _cpu_of(each.process.pid) for who, each in servers.items() if each}
        return spent | {"client": time.process_time()}


def _new_database(postgres, name):
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute(f'CREATE DATABASE "{name}"')
    return f"{postgres.url.rpartition('/')[0]}/{name}"


def _cpu_of(pid):
    """Returns the CPU seconds of a process and its descendants, as Linux counts them."""
    try:
        ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:  # it has ended, and counts in its parent
        return 0
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + sum(map(_cpu_of, children))


def compare(what, kinds, ours, theirs, target=None):
    """Loads two pairs of a site and a recording in turn."""
    sides = [(site, played, site.warm_up(played, kinds)) for site, played in (ours, theirs)]
    rounds = [[site.serve(played, kinds, n) for site, played, n in sides] for _ in range(ROUNDS)]
    ratio = statistics.median(new["rate"] / old["rate"] for new, old in rounds)
    new, old = (
        {name: statistics.median(each[name] for each in side) for name in side[0]}
        for side in zip(*rounds, strict=True)
    )
    figures = f"{new.pop('rate'):,.0f}/s beside {old.pop('rate'):,.0f}/s: {ratio:.2f}×"
    line(what, figures, target and f"at least {target}×", ratio >= (target or 0))
    line("  ms of CPU for each", ", ".join(f"{n} {new[n]:.2f} beside {old[n]:.2f}" for n in new))


def record_plays(*sites):
    with sync_playwright() as playwright, launch(playwright) as browser:
        recordings = [record_play(browser, site.url) for site in sites]
    for site in sites:
        site.played += 1
    for name, recording in zip(["today", f"at {BASELINE}"], recordings, strict=True):
        kinds = Counter(each.kind for each in recording)
        line(f"A play's requests {name}", ", ".join(f"{kind} {n}" for kind, n in kinds.items()))
    return recordings


def compare_plays(database, new, old):
    compare(f"Whole plays, {database}", ("page", "picture", *CALLS), new, old, TARGET)
    compare(f"Their calls alone, {database}", CALLS, new, old, TARGET)
    compare(f"The same, both with {BASELINE}'s calls", CALLS, (new[0], old[1]), old)
    for site, _ in new, old:
        site.check_stored()


def check_out_baseline(folder):
    try:
        run(["git", "archive", "--output", folder / "code.zip", BASELINE], cwd=ROOT)
    except ServerError:
        raise SystemExit(f"This needs commit {BASELINE}. Run it in a full git clone.") from None
    shutil.unpack_archive(folder / "code.zip", folder / "code")
    return folder / "code"


def main():
    with tempfile.TemporaryDirectory(prefix="pairplay-bench-") as name, ExitStack() as servers:
        folder = Path(name)
        code = check_out_baseline(folder)
        with Site(folder / "new") as new, Site(folder / "old", code) as old:
            today, before = record_plays(new, old)
            for kind in "page", "picture":
                compare(f"{kind.title()}s", [kind], (new, today), (old, before), TARGET)
            compare("Views", ["view"], (new, today), (old, before))
            compare_plays("SQLite", (new, today), (old, before))
        if "PostgreSQL" in missing_programs():
            print("  Not run on PostgreSQL: install it.")
            return
        postgres = servers.enter_context(Postgres(folder))
        postgres.start()
        new = servers.enter_context(Site(folder / "one", ROOT, postgres))
        with Site(folder / "earlier", code, postgres) as old:
            compare_plays("PostgreSQL", (new, today), (old, before))
        for workers in 2, 4:
            with Site(folder / f"several{workers}", ROOT, postgres, workers) as several:
                what = f"The calls on {workers} processes beside 1, PostgreSQL"
                compare(what, CALLS, (several, today), (new, today))
                several.check_stored()
