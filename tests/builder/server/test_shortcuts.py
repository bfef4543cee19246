"""Kept answers and grouped calls, which must give what Django alone would give."""

import asyncio
import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.db import connections
from django.utils import timezone

from builder.server import kept_answers
from builder.server.body_limits import limit_of
from builder.server.chunked import Handler
from builder.server.gateway import Gateway
from builder.server.grouped_calls import answer_calls
from builder.server.senders import is_signed_in
from player.middleware import identify
from player.models import Play
from player.plays import store
from tests.documents import live_campaign, picture
from tests.editioned import campaign_with, config_of
from tests.plays import Visitor

PAGE = "/play/spring-drop/"


def run(coroutine):
    """Uses a thread of its own, since Playwright keeps a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class Site:
    """The real gateway and Django, with no socket. `passes` counts the requests that Django saw."""

    def __init__(self):
        self.handler, self.passes = Handler(), 0
        kept = kept_answers.KeptAnswers(identify)
        self.gateway = Gateway(self.django, limit_of, is_signed_in, kept, answer_calls)

    def django(self, environ, start_response):
        self.passes += 1
        return self.handler(environ, start_response)

    async def ask(self, target, body=b"", **headers):
        path, _, query = target.encode().partition(b"?")
        headers = {"host": "localhost", "content_length": str(len(body))} | headers
        raw = [(name.replace("_", "-").encode(), text.encode()) for name, text in headers.items()]
        scope = {"type": "http", "scheme": "http", "http_version": "1.1", "headers": raw}
        scope |= {"method": "POST" if body else "GET", "raw_path": path, "query_string": query}
        sent = asyncio.Queue()
        await self.gateway(scope, lambda: asyncio.sleep(0, {"type": "", "body": body}), sent.put)
        start, end = sent.get_nowait(), sent.get_nowait()
        return start["status"], dict(start["headers"]), end["body"]

    def get(self, target, **headers):
        return run(self.ask(target, **headers))

    def report(self, *bodies):
        async def together():
            calls = (self.ask(f"{PAGE}report/", json.dumps(body).encode()) for body in bodies)
            return await asyncio.gather(*calls)

        return run(together())


@pytest.fixture
def site(transactional_db, monkeypatch):
    monkeypatch.setattr(kept_answers, "LIFE", 3600)
    monkeypatch.setattr("player.models.live_cache.FRESH", 3600)
    for name in "PAGE_THREADS", "CALL_THREADS":
        monkeypatch.setattr(f"builder.server.gateway.{name}", 1)
    site = Site()
    yield site
    for threads in site.gateway.pages, site.gateway.calls:
        threads.submit(connections.close_all)
        threads.shutdown()


def test_a_page_is_repeated_only_for_a_request_that_django_would_answer_alike(site, settings):
    live_campaign()
    settings.ALLOWED_HOSTS = ["localhost", "games.example"]
    first = site.get(PAGE)
    assert [site.get(f"{PAGE}?ref={n}") for n in range(5)] == [first] * 5
    assert site.passes == 2  # the first had to read the campaign
    assert site.get(PAGE, host="other.example")[0] == 400
    assert b"//games.example/" in site.get(PAGE, host="games.example")[2]
    assert site.get(PAGE, accept_encoding="br")[1][b"Content-Encoding"] == b"br"
    for _ in range(2):
        assert site.get(PAGE, if_none_match=first[1][b"ETag"].decode())[::2] == (304, b"")
    assert site.get(PAGE) == first


def test_a_change_or_the_end_of_the_schedule_shows_at_once(site, monkeypatch):
    campaign = live_campaign()
    for _ in range(3):
        site.get(PAGE)
    campaign.allowed_sites, campaign.ends_at = "shop.example", timezone.now() + timedelta(hours=1)
    campaign.save()
    for _ in range(3):
        _, headers, running = site.get(PAGE)
        assert b"shop.example" in headers[b"Content-Security-Policy"]
    monkeypatch.setattr(timezone, "now", lambda: campaign.ends_at)
    assert site.get(PAGE)[2] != running
    campaign.live_release = None
    campaign.save()
    assert site.get(PAGE)[0] == 404


def test_each_visitor_gets_their_language_and_one_draw_of_a_variant(site, monkeypatch):
    campaign_with()
    draws = iter("ab" * 6)
    monkeypatch.setattr(random, "choices", lambda *_: [next(draws)])
    pages = [site.get(PAGE, accept_language=tag)[2] for tag in ["de"] * 6 + ["ar"] * 6]
    shown = Counter((c["variant"], c["language"]) for c in (config_of(p.decode()) for p in pages))
    assert shown == {(variant, language): 3 for variant in "ab" for language in ("de", "ar")}
    assert site.passes == 5


def test_a_deleted_picture_is_kept_only_for_a_while(site, monkeypatch):
    name = picture()["file"]
    first = site.get(f"/media/{name}")
    default_storage.delete(name)
    assert (first[0], site.get(f"/media/{name}")) == (200, first)
    later = kept_answers.time.monotonic() + kept_answers.LIFE
    monkeypatch.setattr(kept_answers.time, "monotonic", lambda: later)
    assert site.get(f"/media/{name}")[0] == 404


def test_each_report_of_a_group_gets_its_own_answer(site):
    release = live_campaign().live_release
    one, other = (Visitor(release).win() for _ in range(2))
    fork = one.body(inputs=[[1, "flip", 0]])
    answers = site.report(one.body(), fork, one.body(v=9), other.body())
    assert [status for status, _, _ in answers] == [200, 409, 400, 200]
    assert {headers[b"Access-Control-Allow-Origin"] for _, headers, _ in answers} == {b"*"}
    named = {json.loads(answers[place][2])["play"] for place in (0, 3)}
    assert set(Play.objects.filter(won=True).values_list("pk", flat=True)) == named


def test_no_report_is_acknowledged_if_its_transaction_fails(site, monkeypatch):
    release = live_campaign().live_release
    monkeypatch.setattr(store.tallies, "add", lambda changes: 1 / 0)
    answers = site.report(*(Visitor(release).win().body() for _ in range(2)))
    assert ([status for status, _, _ in answers], Play.objects.count()) == ([500, 500], 0)
