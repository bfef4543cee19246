"""Records the requests of a real play of the demo, and repeats them for new visitors."""

import json
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.benchmarks.sites import QUERY
from tests.browser.player.driver import Driver
from tests.plays import Visitor

MISSES = 4  # before the six matches of a repeated play
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
SETTLE = 500  # milliseconds for the calls that follow the last tap


class Recorded(NamedTuple):
    method: str
    target: str  # the path and the query
    headers: dict[str, str]
    body: dict | None

    @property
    def kind(self):
        path = self.target.partition("?")[0]
        if self.method == "POST":
            return path.split("/")[-2]
        return "picture" if path.startswith("/media/") else "page"

    def encode(self, body=None):
        content = json.dumps(body or self.body, separators=(",", ":")) if self.body else ""
        headers = self.headers | ({"content-length": len(content)} if content else {})
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        return f"{self.method} {self.target} HTTP/1.1\r\n{lines}\r\n{content}".encode()


def record_play(browser, url):
    """Opens the demo with an empty cache, wins, taps the CTA and leaves."""
    with browser.new_context(**PHONE) as context:
        sent, page = [], context.new_page()
        page.on("requestfinished", lambda request: sent.append(_recorded(request)))
        page.goto(f"{url}/play/demo/{QUERY}")
        game = Driver(page)
        game.win()
        context.route("https://example.com/**", lambda route: route.fulfill(body="Shop"))
        game.press("cta")
        page.evaluate("dispatchEvent(new Event('pagehide'))")
        page.wait_for_timeout(SETTLE)
        return [each for each in sent if each.target.startswith(("/play/", "/media/"))]


def _recorded(request):
    address = urlsplit(request.url)
    target = f"{address.path}?{address.query}".rstrip("?")
    body = request.post_data and json.loads(request.post_data)
    return Recorded(request.method, target, request.all_headers(), body)


def repeat_play(recording, release):
    """Returns a new visitor's requests. Each report goes as far as the recorded one did."""
    visitor = Visitor(release)
    for _ in range(MISSES):
        visitor.move(match=False)
    inputs = visitor.win().do("cta").inputs

    def as_far_as(log):
        kinds = [kind for _, kind, _ in log]
        return inputs if "cta" in kinds else inputs[:1] if kinds.count("flip") == 1 else inputs[:-1]

    return [
        each.encode(each.body | {"key": visitor.key, "inputs": as_far_as(each.body["inputs"])})
        if each.kind == "report"
        else each.encode()
        for each in recording
    ]
