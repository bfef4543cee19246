"""Delivery through a real Redis and a real worker process."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from redis import Redis, RedisError

from builder.celery import app
from builder.webhooks.courier import Courier
from builder.webhooks.models import Delivery
from tests.receiver import PATIENCE

pytestmark = pytest.mark.django_db(transaction=True)
MANAGE = Path(__file__).parents[2] / "manage.py"


def eventually(condition):
    for _ in range(PATIENCE * 20):
        try:
            if condition():
                return
        except RedisError:
            pass
        time.sleep(0.05)
    pytest.fail("It never happened.")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def web_server_thread(settings, monkeypatch, redis_url):
    settings.REDIS_URL = redis_url
    monkeypatch.setenv("CELERY_BROKER_URL", redis_url)
    app.close()  # forgets the connections to an earlier test's Redis
    app.amqp._producer_pool = None
    courier = Courier()
    courier.start()
    try:
        yield
    finally:
        courier.stop()


@pytest.fixture
def redis_url(tmp_path):
    if not shutil.which("redis-server"):
        (pytest.fail if "CI" in os.environ else pytest.skip)("redis-server is not installed.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"redis://127.0.0.1:{port}/0"
    with running("redis-server", "--bind", "127.0.0.1", "--port", str(port), cwd=tmp_path):
        eventually(Redis.from_url(url).ping)
        yield url


@pytest.fixture
def worker_environment(redis_url):
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        database = f"sqlite:///{name}"
    else:
        database = urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()
    return os.environ | {
        "DJANGO_SETTINGS_MODULE": "builder.settings",
        "DATABASE_URL": database,
        "REDIS_URL": redis_url,
        "PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK": "1",
    }


def test_a_worker_sweeps_up_what_no_one_told_it_of(
    worker_environment, endpoint, receiver, announce
):
    announce(3)
    with running(sys.executable, MANAGE, "worker", env=worker_environment) as worker:
        assert len(receiver.wait_for(3)) == 3
    assert worker.returncode == 0
    assert Delivery.objects.filter(state="delivered").count() == 3


def test_a_nudge_reaches_a_worker_with_no_beat(
    settings, monkeypatch, redis_url, worker_environment, endpoint, receiver, announce
):
    queued = Redis.from_url(redis_url).llen
    with web_server_thread(settings, monkeypatch, redis_url):
        eventually(lambda: queued("celery") == 1)  # the nudge on starting
        announce()
        eventually(lambda: queued("celery") == 2)
    assert receiver.requests == []
    command = [sys.executable, "-m", "celery", "-A", "builder.celery", "worker", "--without-mingle"]
    with running(*command, env=worker_environment, cwd=MANAGE.parent):
        assert receiver.wait_for()[0]["type"] == "trigger.fired"


def test_a_silent_redis_holds_up_only_the_background_thread(
    settings, monkeypatch, caplog, endpoint, announce
):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"redis://127.0.0.1:{silent.getsockname()[1]}/0"
        with web_server_thread(settings, monkeypatch, url):
            announce()
            eventually(lambda: "Redis did not answer" in caplog.text)
    assert {entry.threadName for entry in caplog.records} == {"courier"}
    assert Delivery.objects.get().state == "waiting"


def test_a_worker_without_redis_says_what_it_needs():
    with pytest.raises(CommandError, match="A worker needs REDIS_URL"):
        call_command("worker")
