from player.rules import Round
from tests.documents import classic

KEY = "0123456789abcdeffedcba9876543210"


class Table(Round):
    """A Classic round, played by someone who knows the deal. It keeps its own log."""

    def __init__(self, level=1, **changes):
        super().__init__(classic(**changes), KEY, 1, level)
        self.log = []

    def do(self, kind, card=0, after=0):
        entry = [(self.log[-1][0] if self.log else 0) + after, kind, card]
        self.apply(*entry)
        self.log.append(entry)

    def down(self):
        """Each pair that is still on the board, side by side."""
        return sorted(set(range(len(self.cards))) - self.matched, key=self.cards.__getitem__)

    def match(self, times=1):
        for _ in range(times):
            self._move(*self.down()[:2])

    def miss(self, times=1):
        for _ in range(times):
            self._move(self.down()[0], self.down()[-1])

    def fired(self):
        return [each.trigger["name"] for each in self.happenings if each.trigger]

    def _move(self, first, second):
        self.do("flip", first, after=self.wait)
        self.do("flip", second)
