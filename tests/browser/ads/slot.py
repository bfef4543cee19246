"""Runs a package in a frame, as its network would, on a clock that only the test moves."""

import json
import re
from io import BytesIO
from pathlib import Path
from urllib.parse import urljoin
from zipfile import ZipFile

from tests.browser.player.driver import Driver
from tests.documents import WIN, trigger

SITE = "https://ads.test/"
FRAME = '<!doctype html><body style="margin:0"><iframe width=0 height=0 frameborder=0 src="{}">'
# The middle of an element that is wholly in view with nothing over it.
REACH = """selector => {
    for (const each of document.querySelectorAll(selector)) {
        const {left, top, right, bottom} = each.getBoundingClientRect();
        const middle = [(left + right) / 2, (top + bottom) / 2];
        const inView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        if (inView && each.contains(document.elementFromPoint(...middle))) return middle;
    }
}"""
RESIZE = """([width, height]) => new Promise(resolve => {
    if (width === innerWidth && height === innerHeight) resolve();
    addEventListener("resize", () => resolve());
    Object.assign(frameElement, {width, height});
})"""
# A game that two taps win and half a minute loses.
TINY = {
    "tiles": 2,
    "flip_speed": 0.01,
    "reveal_time": 0.05,
    "clock": "countdown",
    "triggers": [WIN, trigger("time", "reaches", 30, "retry")],
}


def fake(name):
    return (Path(__file__).parent / "hosts" / f"{name}.js").read_text()


def unpack(package):
    if not package.name.endswith(".zip"):
        return {package.name: package.content}
    with ZipFile(BytesIO(package.content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class Slot(Driver):
    """It starts at 0×0. `faults` gathers logged errors, broken rules and stray requests."""

    def __init__(self, page, target, files):
        self.page, self.faults = page, []
        [name] = [name for name in files if re.fullmatch(target.page, name)]
        address = f"{SITE}package/{name}"
        self.answers = {
            SITE: ("text/html", FRAME.format(address)),
            address: ("text/html", files[name]),
            **{
                urljoin(address, script): ("text/javascript", fake(name))
                for script, name in target.served.items()
            },
        }
        options = f"host.options = {json.dumps(target.options)};"
        scripts = "\n".join([fake("web_view"), options, *map(fake, target.injected)])
        page.add_init_script(f"if (location.href === {json.dumps(address)}) {{{scripts}}}")
        page.context.route("**/*", self._answer)
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.emulate_media(reduced_motion="reduce")
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.goto(SITE)
        super().__init__(page.frames[1])

    def _answer(self, route):
        """Each address once: a reload or a second copy of a script is a fault too."""
        if answer := self.answers.pop(route.request.url, None):
            route.fulfill(content_type=answer[0], body=answer[1])
        else:
            self.faults.append(f"requested {route.request.url}")
            route.abort()

    def ask(self, expression, argument=None):
        return self.frame.evaluate(expression, argument)

    def wait(self, seconds):
        self.page.clock.run_for(int(seconds * 1000))

    def resize(self, width, height):
        self.ask(RESIZE, [width, height])

    def start(self, width=320, height=480):
        self.resize(width, height)
        self.ask("host.cues.forEach(cue => cue())")
        return self

    def reach(self, selector):
        return self.ask(REACH, selector)

    def tap(self, selector):
        middle = self.reach(selector)
        assert middle, f"{selector} is out of reach"
        self.page.mouse.click(*middle)

    def press(self, action):
        self.tap(f"[data-action={action}]")

    def flip(self, number):
        card = f'[data-card="{number}"]'
        self.tap(card)
        label = self.ask("card => document.querySelector(card).ariaLabel", card)
        self.seen[number] = re.sub(r"^Card \d+, |, matched$", "", label)
        if self.states().count("up") != 1:
            self.wait(3)
        return self.seen[number]

    def face_down(self):
        return [card for card, state in enumerate(self.states()) if state == "down"]

    def states(self):
        return self.ask("[...document.querySelectorAll('[data-card]')].map(c => c.dataset.state)")

    def time(self):
        return self.ask("document.querySelector('[data-counter=time] .figure').textContent")

    def calls(self):
        return self.ask("host.calls")

    def follow_cta(self):
        """The calls that one tap makes, at once or later."""
        before = len(self.calls())
        self.press("cta")
        self.wait(2)
        return self.calls()[before:]

    def expect_sound(self, playing):
        heard = "host.speakers.some(speaker => speaker.state === 'running')"
        self.frame.wait_for_function(f"playing => {heard} === playing", arg=playing, polling=10)
