"""The pages of a game with 40 languages and 5 variants, beside the same game with none."""

import re
import statistics
import time
from itertools import cycle, islice, product
from pathlib import Path

from tests.benchmarks.load import rate
from tests.benchmarks.reporting import line
from tests.benchmarks.sites import running, shell

ROUNDS, PAGES = 5, 10_000
LANGUAGES = re.findall(
    r"\S+",
    "ar bg ca cs da de el es et fa fi fr he hi hr hu id it ja ko lt lv ms nb nl pl pt-BR pt-PT "
    "ro ru sk sl sr sv th tr uk vi zh-Hans zh-Hant",
)
WEIGHTS = dict.fromkeys("bcdef", 16)
PUBLISH = f"""
from player.models import Campaign, Release
from tests.editioned import editions
plain = Campaign.objects.get(slug="demo").live_release.document
game = Campaign.objects.create(name="Many", slug="many")
document = plain | editions({LANGUAGES!r}, {WEIGHTS!r})
game.live_release = Release.objects.create(campaign=game, number=1, document=document)
game.save()
"""
QUERIES = """
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
client = Client(headers={"Host": "localhost"})
client.get("/play/many/?lang=de&variant=b")
with CaptureQueriesContext(connection) as queries:
    assert client.get("/play/many/?lang=de&variant=b").status_code == 200
print(len(queries))
"""


def visit(slug, language, query="utm_source=mail"):
    return (
        f"GET /play/{slug}/?{query} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip, br\r\n"
        f"Accept-Language: {language},en-US;q=0.8,en;q=0.7\r\n\r\n"
    ).encode()


def megabytes(pid):
    """What a process and its children hold in memory."""
    own = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [child for each in lists for child in each.read_text().split()]
    return int(own[1]) / 1000 + sum(map(megabytes, children))


def main():
    with running("SQLite") as site:
        shell(site, PUBLISH)
        port, pid = site.web.port, site.web.process.pid
        plain, many = (
            [visit(slug, language) for language in islice(cycle(LANGUAGES), PAGES)]
            for slug in ("demo", "many")
        )
        rate(port, plain)
        idle = megabytes(pid)
        every = [
            visit("many", language, f"{how}={variant}")
            for how, variant, language in product(
                ["switched", "variant"], "abcdef", ["en", *LANGUAGES]
            )
        ]
        began = time.perf_counter()
        rate(port, every)
        cold, full = (time.perf_counter() - began) / len(every), megabytes(pid)
        rounds = [(rate(port, many), rate(port, plain)) for _ in range(ROUNDS)]
        rate(port, [visit("many", f"x{n}", f"lang=y{n}&variant=z{n}") for n in range(PAGES)])
        grown = megabytes(pid) - full
        queries = int(shell(site, QUERIES))
    ratio = statistics.median(ours / theirs for ours, theirs in rounds)
    rates = "{:,.0f}/s beside {:,.0f}/s".format(*map(statistics.median, zip(*rounds, strict=True)))
    line(
        "Pages in 40 languages and 5 variants",
        f"{rates}: {ratio:.2f}×",
        "at least 0.8×",
        ratio >= 0.8,
    )
    line("Queries for a warm page", str(queries), "none", not queries)
    line("Making a page for its first visitor", f"{cold * 1000:.0f} ms")
    line(f"Memory for all {len(every)} pages", f"{full - idle:.0f} MB")
    line(f"More after {PAGES:,} unknown names", f"{grown:.0f} MB", "under 10 MB", grown < 10)
