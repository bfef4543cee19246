"""What the visitors do, and the events that must follow.

The events are counted here from the game's description. The server's rules only supply the deal.
"""

import json

from tests.plays import Visitor, play_id, remote_release

PAIRS, MOVES, POINTS = 3, 10, 33
REPEATED = 0.25  # of the reports


def identity(type, data):
    """What makes two webhooks the same event, whatever their ids say."""
    return data["play"], data["round"], type, data.get("trigger")


class Script:
    def __init__(self, slug, document, chance):
        self.release = remote_release(slug, document)
        self.page = f"/play/{slug}/"
        self.chance = chance
        self.expected = {}  # each event's data, by its identity

    def requests(self, plays):
        """Each play's page load and reports, as paths and bodies, shuffled and with repeats."""
        requests = []
        for _ in range(plays):
            visitor = Visitor(self.release, self.chance.randbytes(16).hex())
            reports = list(self._round(visitor))
            if visitor.round.outcome == "lost":
                reports += self._round(visitor.again())
            reports += [report for report in reports if self.chance.random() < REPEATED]
            requests += [(self.page, None), *((f"{self.page}report/", each) for each in reports)]
        self.chance.shuffle(requests)
        return requests

    def _round(self, visitor):
        """Yields the log so far at the first move, at each trigger, at the end and at the CTA."""
        matches, moves, outcome = 0, MOVES, None
        skill = self.chance.choice([0.15, 0.6, 1])
        leaves_at = self.chance.choice([MOVES - 2, None, None, None, None])

        def expect(type, **more):
            data = {
                "game": visitor.slug,
                "play": play_id(visitor.key),
                "round": visitor.number,
                "outcome": outcome,
                "score": matches * POINTS,
                "moves": moves,
            } | more
            self.expected[identity(type, data)] = data

        while not outcome and moves != leaves_at:
            match = matches == PAIRS - 1 or self.chance.random() < skill
            visitor.move(match)
            matches, moves = matches + match, moves - 1
            outcome = "won" if matches == PAIRS else None if moves else "lost"
            if first_pair := match and matches == 1:
                expect("trigger.fired", trigger="First pair")
            if outcome:
                expect("trigger.fired", trigger="Win" if outcome == "won" else "Out of moves")
                expect("round.finished")
            if first_pair or outcome or moves in (MOVES - 1, leaves_at):
                yield json.dumps(visitor.body()).encode()
        if outcome == "won" and self.chance.random() < 0.5:
            expect("cta.clicked")
            yield json.dumps(visitor.do("cta").body()).encode()
