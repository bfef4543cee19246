"""Entrants who win a prize, and whether each got exactly the one that they were told of."""

import json
from collections import Counter, defaultdict
from typing import NamedTuple

from tests.plays import Visitor, play_id, remote_release

MOMENTS_PASSED = 12  # enough for the short drill to kill the web server while some are waiting
AWARDS = """
    SELECT a.play_id, p.name, c.text FROM player_award a
    JOIN player_prize p ON p.id = a.prize_id LEFT JOIN player_code c ON c.id = a.code_id
"""
BOOKS = """
    SELECT name, award, awarded,
    (SELECT count(*) FROM player_code WHERE prize_id = p.id AND issued_at IS NOT NULL),
    (SELECT count(*) FROM player_moment WHERE prize_id = p.id AND taken)
    FROM player_prize p
"""


class Winner(NamedTuple):
    email: str
    event: dict  # what its webhook must say


class Awards:
    """There is a prize for every win, so a win with none has lost it."""

    def __init__(self, slug, document, chance):
        self.release, self.page = remote_release(slug, document), f"/play/{slug}/"
        self.chance = chance
        self.told = defaultdict(set)  # each play's answers, as a prize's name and a code

    def requests(self, winners):
        """Each winner's entry, and once that is answered, their claim twice at once."""
        requests = []
        for _ in range(winners):
            visitor = Visitor(self.release, self.chance.randbytes(16).hex())
            lead = {"email": f"{visitor.key}@example.com", "terms": True}
            entry = json.dumps(visitor.body(lead=lead)).encode()
            claim = f"{self.page}prize/", json.dumps(visitor.win().body()).encode()
            requests.append((f"{self.page}lead/", entry, claim, claim))
        return requests

    def hear(self, answers):
        """Notes what the claims were told, and returns those who won."""
        winners = []
        for answer in answers:
            if answer.path == f"{self.page}prize/" and answer.status == 200:
                key, told = json.loads(answer.sent)["key"], json.loads(answer.told)
                play = play_id(key)
                name, code = told["prize"] and told["prize"]["name"], told.get("code")
                self.told[play].add((name, code))
                if name:
                    event = {"play": play, "round": 1, "prize": name, "code": code}
                    winners.append(Winner(f"{key}@example.com", event))
        return winners

    def misses(self, site):
        awards = site.sql(AWARDS)
        stored = {play: {(name, code)} for play, name, code in awards}
        given = Counter(name for _, name, _ in awards)
        tickets = {play for (play,) in site.sql("SELECT play_id FROM player_ticket")}

        def adds_up(name, way, awarded, codes, moments):
            passed = min(MOMENTS_PASSED, len(self.told))
            is_as_planned = way != "moments" or moments == awarded == passed
            return is_as_planned and given[name] == awarded == codes

        counts = {
            "Prizes that were lost or changed": sum(
                stored.get(play) != told for play, told in self.told.items()
            ),
            "Prizes given twice, or to no one": len(awards) - len(stored.keys() & self.told.keys()),
            "Prizes whose stock, codes or moments do not add up": sum(
                not adds_up(*prize) for prize in site.sql(BOOKS)
            ),
            "Entries that were lost": len(self.told.keys() - tickets),
        }
        return [f"{name}: {count}" for name, count in counts.items() if count]
