"""Sets up a promotion with a great many entries, and draws from them. It runs inside Django."""

import json
import resource
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from django.contrib.auth.models import User
from django.db import connection, transaction

from builder.draws.drawing import make_draw
from builder.games.models import Game
from player.models import Award, Lead, Play, Round, Ticket
from tests.benchmarks.rows import insert
from tests.folders import Folder

LIVE = {"entries_per_person": 1, "rounds_per_entry": 3}
LIVE |= {"codes_per_day": None, "codes_per_address": None}
FORM = {"lead_form": "before_play", "lead_privacy_url": "https://example.com/privacy"}
FORM |= {"lead_terms_url": "https://example.com/terms"}
HEX = {"sqlite": "printf('%%08x', {})", "postgresql": "lpad(to_hex({}), 8, '0')"}
QUICKLY = {
    "sqlite": ["PRAGMA cache_size = -400000"],
    "postgresql": ["SET session_replication_role = replica"],  # which checks no foreign key
}
PRIME = 2_654_435_761


def set_up(slug, size):
    """Each entry has a play, a won round, a lead and a ticket, and one in ten has an award."""
    with TemporaryDirectory() as folder:
        game = Folder(Path(folder) / "game").publish(slug=slug, **FORM, **LIVE)
    mug = game.prizes.create(name="Mug", quantity=1_000_000, awarded=size // 10)
    game.prizes.create(name="Trip", quantity=10, award="draw", position=1)
    game.prizes.create(name="Voucher", quantity=100, award="draw", position=2)
    with connection.cursor() as cursor:
        for statement in QUICKLY[connection.vendor]:
            cursor.execute(statement)
        _add_entries(game, mug, size)
        if connection.vendor == "postgresql":
            cursor.execute("VACUUM ANALYZE")  # as autovacuum would have, over a campaign
    print(json.dumps(game.live_release.document))


@transaction.atomic
def _add_entries(game, prize, size):
    """Plays and leads go in by key, which is quickest. Tickets meet them in a scattered order."""
    scattered = f"CAST(i AS BIGINT) * {PRIME} %% {size} + 1"
    play, any_play = _hash("i", size, 32), _hash(scattered, size, 32)
    person, email = _hash(scattered, size, 64), f"{_hash('i', size, 8)} || '@example.com'"
    own, earlier = {"campaign_id": game.pk}, "'2020-01-01'"
    insert(Play, size, id=play, release_id=game.live_release_id, left_lead="TRUE", **own)
    insert(Lead, size, play_id=play, email=email, email_key=email, **own)
    won = {"number": 1, "level": 1, "inputs": "'[]'", "events": 2, "outcome": "'won'"}
    insert(Round, size, play_id=any_play, score="i %% 100", **won)
    insert(Ticket, size, play_id=any_play, person=person, day=earlier, **own)
    given = {"prize_id": prize.pk, "reference": _hash("i", size, 8), "awarded_at": earlier}
    insert(Award, size // 10, play_id=any_play, person=person, **given, **own)


def _hash(number, size, length):
    """Writes SQL for a key that grows with the number, and spans the range as real hashes do."""
    start = HEX[connection.vendor].format(f"CAST({number} AS BIGINT) * {2**32 // (size + 1)}")
    return f"{start} || '{'0' * (length - 8)}'"


def draw(slug, min_score):
    """Prints the draw's tickets and seconds, and the most megabytes that this process held."""
    game = Game.objects.get(slug=slug)
    game.prizes.filter(name="Trip").update(min_score=min_score)
    began = time.perf_counter()
    made = make_draw(game, User.objects.get(), replaces=game.draws.count(), reason="Benchmark")
    seconds = time.perf_counter() - began
    assert made.places.count() == 116
    kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(made.ticket_count, seconds, kilobytes * 1024 / 1e6)
