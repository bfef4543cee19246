"""The demo games on a slow phone, beside a page of twelve bare buttons."""

import json
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from urllib.request import Request, urlopen

from playwright.sync_api import sync_playwright

from tests.benchmarks.reporting import line
from tests.benchmarks.sites import Bare, running, shell
from tests.browser.chromium import launch
from tests.browser.player.driver import Driver

PAIRS = 15
FRAME = 1000 / 60
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 93_750}
PROBES = Path(__file__).with_name("probes.js")
HEAD = (
    '<!doctype html><meta name="viewport" content="width=device-width"><link rel=icon href=data:,>'
)
FLOOR = HEAD + "<button data-card data-state=down onclick=\"dataset.state='up'\">?</button>" * 12
SET_UP = """
import json
from django.test import RequestFactory
from builder.games.drafts import Draft
from builder.games.embedding import embed
from builder.games.models import Game
from builder.games.publishing import publish
demo = Game.objects.get(slug="demo")
big = Draft.of(demo).duplicate("Big")
vars(big.game).update(slug="big", tiles=100, columns_portrait=8, columns_landscape=13)
vars(big.game).update(fill_with_symbols=True, starting_moves=100)
publish(big.save())
snippets = embed(RequestFactory().get("/", HTTP_HOST={host!r}), demo)
print(json.dumps([snippets.iframe, snippets.script]))
"""
PICTURE_TIMES = """() => {
    const {items} = JSON.parse(config.textContent);
    const faces = items.flatMap(item => item.faces.map(face => face.image));
    const end = name => performance.getEntriesByName(new URL(name, location))[0].responseEnd;
    const all = performance.getEntriesByType("resource").filter(each => /webp$/.test(each.name));
    return [faces, all.map(each => each.name)].map(names => Math.max(...names.map(end)));
}"""


@contextmanager
def phone(browser, slow=True):
    """A page with an empty cache, and its DevTools session."""
    with browser.new_context(**PHONE) as context:
        context.add_init_script(path=PROBES)
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Performance.enable")
        if slow:
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", NETWORK)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.wait_for_timeout(300)  # for the new tab's own start to end
        yield page, tools


def metrics(tools):
    return {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}


def weighing(url):
    with urlopen(Request(url, headers={"Accept-Encoding": "gzip"})) as response:
        size = len(response.read())
    line("The Classic page, gzipped", f"{size:,} B", "at most 14,000 B", size <= 14_000)


def has_counted(page):
    """Says whether the runtime went on from the first tap: to a whole move, or to the preview."""
    if page.locator(".layers").count():
        return page.locator("[data-scene=game].running .opening").count() == 1
    moves = page.locator("[data-counter=moves] b")
    before = int(moves.text_content())
    page.evaluate("document.querySelector('[data-state=down]').click()")
    return int(moves.text_content()) == before - 1


def load(browser, url):
    """Gives the time of the first answer. For a game, also those of its pictures, and its shift."""
    with phone(browser) as (page, _):
        page.add_init_script("answered = probes.firstAnswer()")
        page.goto(url, wait_until="networkidle")
        answered = page.evaluate("answered")
        if not page.locator("#config").count():
            return answered
        figures = answered, *page.evaluate(PICTURE_TIMES), page.evaluate("probes.seen.shift")
        assert has_counted(page), "The first tap was answered, but did not count."
        return figures


def loading(browser, what, game, floor, targets):
    """Loads the floor and the game in turn. A ratio is the median of the pairs' own ratios."""
    pairs = [(load(browser, floor), *load(browser, game)) for _ in range(PAIRS + 1)][1:]
    bare, *ours, shifts = zip(*pairs, strict=True)
    names = ["A tap that is answered and counts", "All faces ready", "Every picture"]
    for name, times, most in zip(names, ours, targets, strict=True):
        ratio = median(time / base for time, base in zip(times, bare, strict=True))
        figures = f"{median(times):.0f} ms beside {median(bare):.0f} ms: {ratio:.2f}×"
        line(f"{name}, {what}", figures, most and f"at most {most}×", not most or ratio <= most)
    line(f"Layout shift while loading, {what}", f"{max(shifts):.3g}", "0", not any(shifts))


def tap_through(browser, url):
    """Five moves by bare touches, since a locator's own script would be measured too."""
    with phone(browser) as (page, _):
        page.goto(url, wait_until="networkidle")
        began = page.evaluate("performance.now()")
        for wait in [700, 2000] * 5:
            place = page.evaluate("probes.nextTap()")
            page.wait_for_timeout(100)
            page.touchscreen.tap(*place)
            page.wait_for_timeout(wait)
        seen = page.evaluate("probes.seen")
    return seen["flips"], [length for start, length in seen["tasks"] if start > began]


def flipping(browser, games, floor):
    bare = median(tap_through(browser, floor)[0])
    for count, url in games.items():
        flips, tasks = tap_through(browser, url)
        delay = median(flips)
        figures = f"{delay:.0f} ms beside {bare:.0f} ms, at worst {max(flips):.0f} ms"
        line(f"Tap to the first frame, {count} cards", figures, "2 frames", delay <= 2 * FRAME)
        figures = ", ".join(f"{length:.0f} ms" for length in tasks) or "0"
        line(f"Tasks over 50 ms in play, {count} cards", figures, "none", not tasks)


def shifting(browser, host, what):
    with phone(browser) as (page, _):
        page.goto(host, wait_until="networkidle")
        Driver(page.frames[1]).win()
        page.wait_for_timeout(1000)
        shifts = [frame.evaluate("probes.seen.shift") for frame in page.frames]
    figures = "{:.3g} on the host, {:.3g} in the frame".format(*shifts)
    line(f"Layout shift, {what}", figures, "0", not any(shifts))


def idling(browser, url):
    def five_seconds():
        page.wait_for_timeout(4000)  # for the last animation and report to end
        before = metrics(tools)["ScriptDuration"]
        page.wait_for_timeout(5000)
        return (metrics(tools)["ScriptDuration"] - before) * 1000

    with phone(browser) as (page, tools):
        game = Driver.open(page, url)
        game.miss(1)
        times = [five_seconds()]
        game.win()
        times.append(five_seconds())
    figures = "{:.3g} ms on the board, {:.3g} ms on the end card".format(*times)
    line("Scripting in five idle seconds", figures, "none", not any(times))


def data_kilobytes(tools):
    """The heap without the engine's compiled code and caches, which grow as it warms up."""
    chunks = []
    tools.on("HeapProfiler.addHeapSnapshotChunk", lambda event: chunks.append(event["chunk"]))
    tools.send("HeapProfiler.takeHeapSnapshot")
    heap = json.loads("".join(chunks))
    meta, nodes = heap["snapshot"]["meta"], heap["nodes"]
    fields, names = meta["node_fields"], meta["node_types"][0]
    kinds, sizes = (nodes[fields.index(name) :: len(fields)] for name in ("type", "self_size"))
    data = {names.index(name) for name in ("object", "closure", "string", "number")}
    return sum(size for kind, size in zip(kinds, sizes, strict=True) if kind in data) / 1000


def memory(browser, url):
    def after(rounds):
        page.evaluate("count => probes.playRounds(count)", rounds)
        page.wait_for_timeout(1000)
        data, now = data_kilobytes(tools), metrics(tools)
        return data, now["JSHeapUsedSize"] / 1000, now["Nodes"]

    with phone(browser, slow=False) as (page, tools):
        page.add_init_script("probes.hurry(500)")
        page.goto(url)
        data, heap, nodes = zip(after(20), after(200), strict=True)
    is_flat = data[1] <= 1.02 * data[0]
    line("Objects, over 200 rounds", "{:.0f} to {:.0f} kB".format(*data), "flat", is_flat)
    line("The whole heap", "{:.0f} to {:.0f} kB, {:.0f} to {:.0f} nodes".format(*heap, *nodes))


def main():
    with running("SQLite") as site, sync_playwright() as playwright:
        host = f"127.0.0.1:{site.web.port}"
        game = f"http://{host}/play/demo/"
        snippets = json.loads(shell(site, SET_UP.format(host=host)))
        weighing(game)
        browser = launch(playwright)
        with Bare(site, FLOOR.encode()) as floor:
            loading(browser, "demo", game, floor.url, [1.4, 2.2, None])
            studio = f"http://{host}/play/demo-studio/"
            loading(browser, "studio", studio, floor.url, [1.6, None, None])
            flipping(browser, {12: game, 100: f"http://{host}/play/big/"}, floor.url)
        for what, snippet in zip(["iframe", "embed.js"], snippets, strict=True):
            with Bare(site, f"{HEAD}<h1>Above</h1>{snippet}<h1>Below</h1>".encode()) as page:
                shifting(browser, page.url, what)
        idling(browser, game)
        memory(browser, game)
