"""What the benchmarks run on: two set-ups with the demo game, and bare Django."""

import json
import socket
import sys
from contextlib import contextmanager

from tests.plays import remote_release
from tests.processes import ROOT
from tests.servers import Server, free_port, installation, missing_programs

QUERY = "?utm_source=mail&utm_campaign=spring&site=shop.example"
SUBSCRIBE = """
import json
from builder.webhooks.models import Endpoint
from player.models import Campaign
game = Campaign.objects.get(slug={slug!r})
Endpoint.objects.create(game=game, url={url!r}, enabled={enabled})
print(json.dumps(game.live_release.document))
"""


class Bare(Server):
    """The baseline, with these bytes as its page."""

    def __init__(self, site, content):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/page/"
        (page := site.folder / "page").write_bytes(content)
        command = [sys.executable, "-m", "tests.benchmarks.bare", self.port, page]
        super().__init__(command, site.folder / "bare.log", env=site.env, cwd=ROOT)

    def __enter__(self):
        self.start()
        return self

    def ready(self):
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", self.port)) == 0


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
    return remote_release(slug, document)
