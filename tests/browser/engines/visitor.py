"""Plays a game through WebDriver, with the browser's own pointer input."""

from functools import partial
from io import BytesIO
from itertools import combinations

from PIL import Image
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from tests.waiting import eventually

# Each face's label is caught as it appears, since a wrong pair may close again at once.
WATCH_LABELS = r"""
    window.labels = {};
    const note = () => {
        for (const card of document.querySelectorAll('[data-state="up"]')) {
            labels[card.dataset.card] = card.getAttribute("aria-label").replace(/^Card \d+, /, "");
        }
    };
    new MutationObserver(note).observe(document.body, {subtree: true, attributes: true});
    note();
"""
WATCH_ERRORS = """
    window.errors = [];
    addEventListener("error", ({message, target}) => errors.push(message ?? target.src), true);
    addEventListener("unhandledrejection", ({reason}) => errors.push(`${reason}`));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
FACE_DOWN = """
    if (!document.querySelector('[data-scene="game"]:not(:has([data-state="up"]))')) return [];
    return [...document.querySelectorAll('[data-state="down"]')].map(c => [+c.dataset.card, c]);
"""


class Visitor:
    """`browser` has the game's page, or its frame, as its current context."""

    def __init__(self, browser):
        self.browser = browser
        self.wait_for("[data-scene]")
        browser.execute_script(WATCH_LABELS + WATCH_ERRORS)

    def wait_for(self, selector):
        find = partial(self.browser.find_elements, By.CSS_SELECTOR, selector)
        return eventually(find, f"Nothing matched {selector}")[0]

    def errors(self):
        return self.browser.execute_script("return errors")

    def box(self, selector):
        measure = "return arguments[0].getBoundingClientRect().toJSON()"
        return self.browser.execute_script(measure, self.wait_for(selector))

    def settle(self):
        """Waits for every animation to end."""
        moving = "return document.getAnimations().some(each => each.playState == 'running')"
        eventually(lambda: not self.browser.execute_script(moving), "It did not come to rest")

    def tap(self, *elements):
        pointer = ActionChains(self.browser, duration=0)
        for element in elements:
            pointer.click(element)
        pointer.perform()

    def press(self, action):
        self.settle()
        self.tap(self.wait_for(f'[data-action="{action}"]'))

    def flip(self, card):
        self.tap(self.wait_for(f'[data-card="{card}"]'))

    def hold_flip(self, card, at):
        """Replays the card's last flip, and stops it at that share of its length."""
        self.browser.execute_script(
            """const [tile, share] = arguments;
            tile.classList.add("turning");
            const all = [...tile.children].flatMap(side => side.getAnimations());
            const length = Math.max(...all.map(each => each.effect.getTiming().duration));
            for (const animation of all) {
                animation.pause();
                animation.currentTime = length * share;
            }""",
            self.wait_for(f'[data-card="{card}"] .tile'),
            at,
        )

    def colour_of(self, card):
        """The pixel in its middle, in a screenshot of a page that is not framed."""
        box = self.box(f'[data-card="{card}"]')
        screen = Image.open(BytesIO(self.browser.get_screenshot_as_png())).convert("RGB")
        return screen.getpixel((box["x"] + box["width"] // 2, box["y"] + box["height"] // 2))

    def seen(self):
        """The label of each card that has shown its face."""
        labels = self.browser.execute_script("return labels")
        return {int(card): label for card, label in labels.items()}

    def win(self):
        """Clears the board by turning new cards until it knows a pair."""
        while True:
            # Waits for an opening preview or a wrong pair to close.
            down = dict(eventually(partial(self.browser.execute_script, FACE_DOWN), "No move came"))
            seen = self.seen()
            known = combinations(down.keys() & seen.keys(), 2)
            move = next(([one, other] for one, other in known if seen[one] == seen[other]), None)
            move = move or sorted(down, key=lambda card: card in seen)[:2]
            self.tap(*(down[card] for card in move))
            if len(down) == 2:
                break
        self.wait_for('[data-scene="end_card"]')
