import os
import shutil
from urllib.parse import urlsplit

import pytest
from django.core.cache import cache as django_cache
from django.db import connection
from playwright.sync_api import sync_playwright

from builder.assets import fonts, pictures
from builder.webhooks.courier import Courier
from player.guards import outages
from player.models import live_cache
from player.plays import tallies, view_counts
from tests.browser.chromium import launch
from tests.decoding import decode_once
from tests.folders import Folder
from tests.player.rewards.forms import publish
from tests.receiver import Receiver
from tests.servers import Redis, Worker, require
from tests.servers.smtp import smtp_server, use_for_mail
from tests.staff import member_of


def pytest_make_parametrize_id(val, argname):
    """Never a file's bytes: a zip holds the time, and parallel workers must agree on names."""
    if isinstance(val, bytes):
        return argname
    return ascii(val[:60])[1:-1] if isinstance(val, str) and len(val) > 200 else None


@pytest.fixture(autouse=True)
def _decode_each_file_once(request, monkeypatch):
    """Except in the tests of uploads themselves."""
    if request.path.parent.name != "assets":
        monkeypatch.setattr(pictures, "decode", decode_once)
        monkeypatch.setattr(fonts, "decode", decode_once)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def folder(tmp_path, db):
    """A game's folder with six item pictures and a card back, to which a test adds game.json."""
    return Folder(tmp_path / "game")


@pytest.fixture(autouse=True)
def _forget_the_last_tests_database():
    """Ids come round again, so what a process remembers would land on another game."""
    django_cache.clear()
    live_cache._known.clear()
    view_counts._waiting.clear()
    tallies._known.clear()
    outages.forget()


@pytest.fixture
def receiver(settings):
    settings.PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK = True
    with Receiver() as server:
        yield server


@pytest.fixture
def smtp(settings, monkeypatch):
    """What a real mail server has accepted. Mail leaves with `send_due()`, or with `courier`."""
    with smtp_server() as inbox:
        use_for_mail(inbox.url, settings, monkeypatch)
        yield inbox


@pytest.fixture
def courier(transactional_db):
    """Sends webhooks in the background, as the real web server does and live_server does not."""
    thread = Courier()
    thread.start()
    yield thread
    thread.stop()


@pytest.fixture
def redis_server(tmp_path):
    """Not yet started."""
    require(shutil.which("redis-server"), "Redis")
    with Redis(tmp_path) as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    redis_server.start()
    return redis_server.url


@pytest.fixture
def database_url(transactional_db):
    """Lets another process use the test's own database."""
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return f"sqlite:///{name}"
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()


@pytest.fixture
def worker(database_url, redis_url, tmp_path):
    """A Celery worker on the test's own database, not yet started."""
    env = os.environ | {
        "DJANGO_SETTINGS_MODULE": "builder.settings",
        "DATABASE_URL": database_url,
        "REDIS_URL": redis_url,
        "PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK": "1",
    }
    with Worker(tmp_path, env) as server:
        yield server


@pytest.fixture
def release(db):
    """The live release of a game with a lead form."""
    return publish()


@pytest.fixture
def manager(db):
    return member_of("Publisher", "Lead manager")


@pytest.fixture
def publisher(db):
    return member_of("Publisher")
