"""Plays a game as a visitor would, through the page's public attributes alone."""

import re
from itertools import combinations

from playwright.sync_api import expect


class Driver:
    """`frame` is a Playwright Page, Frame or FrameLocator that holds the game."""

    def __init__(self, frame):
        self.frame = frame
        self.root = frame.locator("[data-scene]")
        self.seen = {}  # labels by card, in this round

    @classmethod
    def open(cls, page, url):
        page.goto(url)
        page.wait_for_selector("main.running", state="attached")
        return cls(page)

    def card(self, number):
        return self.frame.locator(f'[data-card="{number}"]')

    def cards(self, state=None):
        return self.frame.locator(f'[data-state="{state}"]' if state else "[data-card]")

    def button(self, action):
        return self.frame.locator(f'[data-action="{action}"]')

    def press(self, action):
        self.button(action).click()
        if action in ("start", "retry", "restart", "next"):
            self.seen = {}
            self.expect_scene("game")

    def expect_scene(self, name):
        expect(self.root).to_have_attribute("data-scene", name, timeout=15_000)

    def face_down(self):
        """Waits for a wrong pair to close, then lists the cards left."""
        self.expect_scene("game")
        expect(self.cards("up")).to_have_count(0, timeout=15_000)
        return self.cards("down").evaluate_all("cards => cards.map(card => +card.dataset.card)")

    def flip(self, number):
        # The label is caught as it appears, since a wrong pair may close again at once.
        card = self.card(number)
        card.evaluate(
            """card => new MutationObserver((_, observer) => {
                card.shown = card.getAttribute("aria-label");
                if (card.dataset.state !== "down") observer.disconnect();
            }).observe(card, {attributeFilter: ["data-state"]})"""
        )
        card.click()
        shown = card.evaluate("card => card.shown")
        self.seen[number] = re.sub(r"^Card \d+, |, matched$", "", shown)
        return self.seen[number]

    def win(self, then="end_card"):
        """Clears the board with a perfect memory."""
        while down := self.face_down():
            known = [pair for pair in combinations(down, 2) if self._alike(*pair)]
            first = known[0][0] if known else next(c for c in down if c not in self.seen)
            self.flip(first)
            others = [card for card in down if card != first]
            self.flip(min(others, key=lambda c: (not self._alike(first, c), c in self.seen)))
            if len(down) == 2:
                break
        self.expect_scene(then)

    def lose(self, moves=10):
        """Spends so many moves on one wrong pair, and deals again if luck clears the board."""
        spent = 0
        while spent < moves:
            down = self.face_down()
            if len(down) == 2:
                self.win()
                self.press("retry")
                spent = 0
                continue
            self.flip(down[0])
            self.flip(down[1])
            spent += 1
        self.expect_scene("retry")

    def memorise(self):
        """Reads every card during the opening preview."""
        expect(self.cards("down")).to_have_count(0)
        labels = self.cards().evaluate_all("all => all.map(each => each.ariaLabel)")
        self.seen = {card: re.sub(r"^Card \d+, ", "", label) for card, label in enumerate(labels)}

    def miss(self, times):
        """Turns a wrong pair so many times."""
        while times:
            first, *others = self.face_down()
            second = next(card for card in others if not self._alike(first, card))
            times -= self.flip(first) != self.flip(second)

    def _alike(self, one, other):
        return one in self.seen and self.seen[one] == self.seen.get(other)
