"""Reports, as a browser would send them."""

import json
import secrets
from hashlib import sha256
from types import SimpleNamespace

from player import rules
from player.releases import editions


def remote_release(slug, document):
    """Stands in for a game's first release on another installation."""
    return SimpleNamespace(campaign=SimpleNamespace(slug=slug), number=1, document=document)


def play_id(key):
    return sha256(key.encode()).hexdigest()[:32]


class Visitor:
    """Plays by reading the deal, with a second between taps."""

    def __init__(self, release, key=None, number=1, level=1, **edition):
        self.slug, self.release = release.campaign.slug, release
        self.key, self.number, self.level = key or secrets.token_hex(16), number, level
        self.edition = edition
        document = editions.edition(release.document, edition.get("variant", "a"))
        self.round = rules.Round(document, self.key, number, level)
        self.inputs = []
        self.pace = 1000

    def do(self, kind, card=0):
        at = (self.inputs[-1][0] if self.inputs else 0) + max(self.pace, self.round.wait)
        self.round.apply(at, kind, card)
        self.inputs.append([at, kind, card])
        return self

    def move(self, match):
        cards = self.round.cards
        first, *others = (n for n in range(len(cards)) if n not in self.round.matched)
        second = next(n for n in others if (cards[n].face == cards[first].face) == match)
        return self.do("flip", first).do("flip", second)

    def win(self):
        while not self.round.outcome:
            self.move(match=True)
        return self

    def lose(self):
        while not self.round.outcome:
            self.move(match=False)
        return self

    def again(self, level=1):
        return Visitor(self.release, self.key, self.number + 1, level, **self.edition)

    def body(self, **changes):
        report = {"v": 1, "release": self.release.number, "key": self.key, "round": self.number}
        return report | {"level": self.level, "inputs": self.inputs} | self.edition | changes

    def report(self, client, query="", path="report", **changes):
        url = f"/play/{self.slug}/{path}/{query}"
        return client.post(url, json.dumps(self.body(**changes)), content_type="text/plain")
