"""Winners who leave a lead and claim a code, and whether what they were told was kept."""

import json

from tests.plays import Visitor, play_id, remote_release

PLAYS_A_WINNER = 5


class Codes:
    def __init__(self, slug, document, chance):
        self.release, self.page = remote_release(slug, document), f"/play/{slug}/"
        self.chance = chance

    def requests(self, winners):
        """Each winner's lead, and their claim twice over."""
        requests = []
        for _ in range(winners):
            visitor = Visitor(self.release, self.chance.randbytes(16).hex()).win()
            lead = {"email": f"{visitor.key}@example.com", "terms": True}
            requests += [(f"{self.page}lead/", json.dumps(visitor.body(lead=lead)).encode())]
            requests += [(f"{self.page}code/", json.dumps(visitor.body()).encode())] * 2
        return requests

    def misses(self, site, answers):
        plays = {id for (id,) in site.sql("SELECT id FROM player_play")}
        leads = dict(site.sql("SELECT play_id, email FROM player_lead"))
        codes = dict(site.sql("SELECT play_id, text FROM player_code WHERE play_id IS NOT NULL"))
        lost = {"plays": set(), "leads": set(), "codes": set()}
        for answer in answers:
            if answer.kind != "report" or answer.status != 200:
                continue
            key = json.loads(answer.sent)["key"]
            play, told = play_id(key), json.loads(answer.told)
            if play not in plays:
                lost["plays"].add(play)
            if answer.path.endswith("/lead/") and leads.get(play) != f"{key}@example.com":
                lost["leads"].add(play)
            if answer.path.endswith("/code/") and codes.get(play, "") != told["code"]:
                lost["codes"].add(play)
        return [f"Acknowledged {kind} that were lost: {len(n)}" for kind, n in lost.items() if n]
