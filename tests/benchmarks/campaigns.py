"""Fills a campaign with a quarter's traffic, faster than reports could."""

import random
from collections import Counter
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from player.models import Entry, Play, Round
from player.plays import tallies
from player.rules.fingerprints import ranking_fingerprint
from tests.benchmarks.rows import insert

DAYS, SOURCES = 90, 30
# Ids are scattered over the whole range, as real hashes are.
PLAY_ID = {
    "sqlite": "printf('%%08x%%024x', i * 2654435761 %% 4294967296, i)",
    "postgresql": "md5(i::text)",
}


@transaction.atomic
def add_plays(release, count):
    """Each with a round and a leaderboard entry. The campaign must have a Leaderboard."""
    play, campaign, document = PLAY_ID[connection.vendor], release.campaign_id, release.document
    came = {"utm": """'{"utm_source": "mail"}'""", "site": "'shop.example'"}
    got = dict.fromkeys(["started", "finished", "won"], "TRUE") | {"time": 9000, "most_moves": 5}
    insert(Play, count, id=play, campaign_id=campaign, release_id=release.pk, **came, **got)
    log = {"inputs": """'[[900, "flip", 0], [1800, "flip", 3]]'""", "events": 2, "time": 9000}
    insert(Round, count, play_id=play, number=1, level=1, outcome="'won'", score=99, **log)
    rules = ranking_fingerprint(document, 1, document["error_seconds"])
    board = {"leaderboard_id": campaign, "level": 1, "rules": f"'{rules}'"}
    result = {"result": "3000 + i %% 90001", "time": 3000, "errors": 0}
    insert(Entry, count, name="'p' || i", key="'p' || i", **board, **result)
    add_tallies(release, count)


def add_tallies(release, plays):
    chance = random.Random(0)
    for days_ago in range(DAYS):
        when = timezone.now() - timedelta(days=days_ago)
        for source in range(SOURCES):
            starts = round(plays / DAYS / SOURCES * chance.uniform(0.5, 1.5))
            shares = {"views": 2.4, "starts": 1, "finishes": 0.8, "wins": 0.6, "clicks": 0.2}
            shares |= {"time": 14_000, "rounds": 0.9, "rounds_won": 0.65}
            counts = Counter({name: round(starts * share) for name, share in shares.items()})
            utm = {"utm_source": f"source-{source}", "utm_campaign": f"campaign-{source % 5}"}
            keys = tallies.keys(release, when, utm, f"site-{source % 10}.example")
            move = keys[0]._replace(split="gave_up", value=str(source % 9))
            quitters = Counter(starts=counts["starts"] - counts["finishes"])
            tallies.add(dict.fromkeys(keys, counts) | {move: quitters})
