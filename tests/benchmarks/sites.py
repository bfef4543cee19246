"""The two set-ups that the server's benchmarks run on, each with the demo game."""

import json
from contextlib import contextmanager
from types import SimpleNamespace

from tests.servers import installation, missing_programs

QUERY = "?utm_source=mail&utm_campaign=spring&site=shop.example"
SUBSCRIBE = """
import json
from builder.webhooks.models import Endpoint
from player.models import Campaign
game = Campaign.objects.get(slug={slug!r})
Endpoint.objects.create(game=game, url={url!r}, enabled={enabled})
print(json.dumps(game.live_release.document))
"""


def set_ups():
    yield "SQLite"
    if missing := missing_programs():
        print(f"  Not run on PostgreSQL and Redis: install {' and '.join(missing)}.")
    else:
        yield "PostgreSQL"


@contextmanager
def running(set_up):
    # High rather than off, so that counting calls is paid for.
    with installation(set_up == "PostgreSQL", PAIRPLAY_RATE_LIMIT="100000000") as site:
        site.start()
        yield site


def shell(site, script):
    return site.python("manage.py", "shell", "-v0", "-c", script)


def demo_release(site, url, enabled=True, slug="demo"):
    """Gives a demo game an endpoint. The answer stands in for its release in a Visitor."""
    document = json.loads(shell(site, SUBSCRIBE.format(url=url, enabled=enabled, slug=slug)))
    return SimpleNamespace(campaign=SimpleNamespace(slug=slug), number=1, document=document)
