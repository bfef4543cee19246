"""Time to read and to enter a leaderboard as it grows, in a database that is thrown away.

Run: python -m tests.benchmarks.leaderboard
"""

import os
import statistics
import time

import django

SIZES = [100_000, 1_000_000]
FILL = """
    WITH RECURSIVE n(i) AS (SELECT %s UNION ALL SELECT i + 1 FROM n WHERE i < %s)
    INSERT INTO player_entry
        (leaderboard_id, level, name, key, result, time, errors, state, created_at)
    SELECT %s, 1, 'p' || i, 'p' || i, 3000 + i %% 90001, 3000, 0, 'shown', CURRENT_TIMESTAMP FROM n
"""


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.db import connection
    from django.test import Client
    from django.test.utils import setup_test_environment

    from player.models import Leaderboard
    from tests.documents import live_campaign
    from tests.plays import Visitor

    setup_test_environment()
    real_name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0)
    release, client = live_campaign(leaderboard=True).live_release, Client()
    Leaderboard.objects.create(pk=release.campaign_id)

    def call(name):
        """A whole request, for a result that ranks past 1,000: the most counting there is."""
        visitor = Visitor(release).win()
        start = time.perf_counter()
        answer = visitor.report(client, path="leaderboard", name=name)
        spent = time.perf_counter() - start
        assert answer.json()["rank"] is None
        return spent * 1000

    for filled, size in zip([0, *SIZES], SIZES, strict=False):
        connection.cursor().execute(FILL, [filled + 1, size, release.campaign_id])
        reading = statistics.median(call("") for _ in range(50))
        entering = statistics.median(call(f"new {size} {n}") for n in range(50))
        print(f"{size:>9,} entries: reading {reading:.1f} ms, entering {entering:.1f} ms")
    connection.creation.destroy_test_db(real_name, verbosity=0)


if __name__ == "__main__":
    main()
