import io
import json
import socket
import time
import tracemalloc
from types import SimpleNamespace

import pytest
from django.test import RequestFactory
from redis import Redis

from player import limits
from player.addresses import address_of
from player.limit_sharing import LimitSharer
from player.limits import Limit, OverLimit
from player.views import public
from tests.documents import live_campaign
from tests.plays import Visitor
from tests.webhooks.test_celery import eventually, redis_url  # noqa: F401


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Stands at 15 seconds past a minute, so that no period ends in the middle of a test."""
    clock = SimpleNamespace(now=time.time() // 60 * 60 + 15)
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: clock.now))
    monkeypatch.setattr(Limit, "every", {})
    monkeypatch.setattr(public, "CALLS", Limit("calls", public.CALLS.calls))
    return clock


@pytest.fixture
def visitor(db):
    return Visitor(live_campaign(leaderboard=True).live_release).win()


def passes(limit, address="192.0.2.1", times=1):
    """How many of the calls are let through."""
    request = SimpleNamespace(META={"REMOTE_ADDR": address})
    for done in range(times):
        try:
            limit.count(request)
        except OverLimit:
            return done
    return times


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "address"),
    [
        (0, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (1, "10.0.0.1", "invented, 198.51.100.7", "198.51.100.7"),
        (2, "10.0.0.1", "203.0.113.9, 198.51.100.7, 10.0.0.2", "198.51.100.7"),
        (2, "10.0.0.1", "198.51.100.7:5060", "198.51.100.7"),
        (1, "10.0.0.1", "", "10.0.0.1"),
        (1, "10.0.0.1", "unknown", "10.0.0.1"),
        (1, "10.0.0.1", "[2001:DB8:0:1::5]:443", "2001:db8:0:1::"),
        (0, "2001:db8:0:1:a:b:c:d", "", "2001:db8:0:1::"),
        (0, "::ffff:192.0.2.1", "", "192.0.2.1"),
    ],
)
def test_only_the_operators_proxies_are_believed(settings, proxies, peer, forwarded, address):
    settings.PAIRPLAY_PROXIES = proxies
    request = RequestFactory().get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    assert address_of(request) == address


def test_a_crowd_of_a_thousand_plays_a_minute_passes_and_a_flood_does_not():
    assert passes(public.CALLS, times=1000 * 5) == 5000
    assert passes(public.CALLS, times=5000) == 1000


def test_past_the_limit_a_call_is_told_when_to_return_with_no_query(
    client, settings, clock, visitor, django_assert_num_queries
):
    settings.PAIRPLAY_RATE_LIMIT = 2
    assert [visitor.report(client).status_code for _ in range(2)] == [200, 200]
    with django_assert_num_queries(0):
        refused = [visitor.report(client, path=path) for path in ("report", "leaderboard")]
    assert [(each.status_code, each["Retry-After"]) for each in refused] == [(429, "45")] * 2
    assert refused[0]["Access-Control-Allow-Origin"] == "*"
    assert client.get("/play/spring-drop/").status_code == 200
    assert passes(public.CALLS, "192.0.2.2")
    clock.now += 45
    assert visitor.report(client).status_code == 200


def test_a_limit_of_0_is_off(settings):
    settings.PAIRPLAY_RATE_LIMIT = 0
    assert passes(public.CALLS, times=7000) == 7000


def test_a_stream_of_addresses_neither_fills_memory_nor_frees_a_flooder(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ADDRESSES", 50)
    limit = Limit("test", lambda: 1)
    passes(limit)
    tracemalloc.start()
    try:
        for number in range(2000):
            assert passes(limit, f"10.0.{number // 256}.{number % 256}")
            assert not passes(limit)
        held = tracemalloc.take_snapshot().filter_traces(
            [tracemalloc.Filter(True, limits.__file__)]
        )
    finally:
        tracemalloc.stop()
    assert len(held.filter_traces([tracemalloc.Filter(True, limits.__file__)]).traces) < 200


def test_processes_share_one_allowance_under_hashed_keys_that_expire(redis_url):  # noqa: F811
    redis = Redis.from_url(redis_url)
    elsewhere, here = Limit("test", lambda: 10), Limit("test", lambda: 10)
    passes(elsewhere, times=6)
    passes(here)
    elsewhere.share(redis)
    [key] = redis.keys()
    sharer = LimitSharer(redis_url)
    sharer.start()
    eventually(lambda: redis.get(key) == b"7")
    sharer.stopping.set()
    sharer.join()
    assert passes(here, times=10) == 3
    assert b"192.0.2.1" not in key
    assert 0 < redis.ttl(key) <= 46


def test_calls_are_counted_while_redis_is_silent(caplog):
    limit = Limit("test", lambda: 10)
    passes(limit)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        sharer = LimitSharer(f"redis://127.0.0.1:{silent.getsockname()[1]}/0")
        sharer.start()
        with silent.accept()[0]:
            assert passes(limit, times=20) == 9
            assert not caplog.text  # the sharer is still waiting
    eventually(lambda: "each process limits alone" in caplog.text)
    assert sharer.is_alive()
    sharer.stopping.set()
    sharer.join()


def test_a_body_that_is_too_long_is_refused_unread(client):
    body = io.BytesIO(b" " * 60_001)
    answer = client.generic(
        "POST", "/play/any/report/", CONTENT_LENGTH="60001", **{"wsgi.input": body}
    )
    assert (answer.status_code, body.tell()) == (413, 0)


@pytest.mark.parametrize(("depth", "status"), [(8, 200), (9, 400), (20_000, 400)])
def test_a_body_may_be_nested_8_deep(client, visitor, depth, status):
    nest = "[" * (depth - 1) + "]" * (depth - 1)
    body = json.dumps(visitor.body(extra="nest")).replace('"nest"', nest)
    answer = client.post("/play/spring-drop/report/", body, content_type="text/plain")
    assert answer.status_code == status
    assert ("nested over 8 levels" in answer.text) == (status == 400)
