"""Puts an installation through each fault in turn, with a crowd playing."""

import json
import random
import time
from contextlib import contextmanager
from math import ceil

from tests.drills.awards import Awards
from tests.drills.codes import PLAYS_A_WINNER, Codes
from tests.drills.crowd import Crowd
from tests.drills.faults import CALM
from tests.drills.inbox import Inbox
from tests.drills.outcome import Stage
from tests.drills.post import PostOffice
from tests.drills.script import Script, identity
from tests.servers import installation
from tests.servers.disks import disk_at
from tests.waiting import Stuck, eventually

PATIENCE = 150  # seconds: a lease, a browser's longest wait, and room for a busy machine
OUTAGE, SHORT_OUTAGE = 5, 0.3  # seconds, at least
# Out of reach, but not off: the limit's counts are shared through Redis.
RATE_LIMIT = "1000000"
OUTBOX = ["webhooks_delivery", "webhooks_mail"]


@contextmanager
def prepared(full, short=False, plays=200):
    with (
        Inbox() as inbox,
        PostOffice() as post,
        installation(
            full,
            PAIRPLAY_RATE_LIMIT=RATE_LIMIT,
            PAIRPLAY_URL="http://127.0.0.1",
            EMAIL_URL=post.url,
        ) as site,
        disk_at(site.folder / "home", lambda: site.web) as site.disk,
    ):
        codes = plays // PLAYS_A_WINNER + 100  # with some to spare, as each fault rounds up
        game = json.loads(site.python("-m", "tests.drills.campaign", inbox.url, str(codes)))
        inbox.secret = game["secret"]
        site.start()
        yield Drill(site, inbox, post, game, short)


class Drill:
    """A short one waits neither for a lease to run out nor for a sender's deadline."""

    def __init__(self, site, inbox, post, game, short):
        self.post, self.session = post, game["session"]
        self.site, self.inbox, self.short, self.token = site, inbox, short, game["token"]
        self.script = Script(game["slug"], game["document"], random.Random(1))
        self.codes = Codes(**game["codes"], chance=random.Random(2))
        self.awards = Awards(**game["promotion"], chance=random.Random(3))
        self.picture = f"/media/{game['document']['items'][0]['faces'][0]['image']['file']}"
        self.stages, self.plays, self._found = [], 0, []

    def run(self, faults, plays):
        """Yields each stage as it ends."""
        share = ceil(plays / len(faults))
        for fault in faults:
            self.plays += share
            requests = self.script.requests(share)
            winners = ceil(share / PLAYS_A_WINNER)
            for request in [*self.codes.requests(winners), *self.awards.requests(winners)]:
                requests.insert(self.codes.chance.randrange(len(requests)), request)
            try:
                self.stages.append(self._stage(fault, requests))
                self._owe(self.awards.hear(self.stages[-1].answers))
                self._check(fault, fault.after)
            except Stuck as error:
                self._found.append(f"{fault.name}: {error}")
                return
            yield self.stages[-1]

    def misses(self):
        in_stages = [miss for stage in self.stages for miss in stage.misses()]
        lost = self.codes.misses(self.site, (a for stage in self.stages for a in stage.answers))
        unsent = [*self.inbox.misses(self.script.expected), *self.post.misses()]
        return [*self._found, *in_stages, *lost, *self.awards.misses(self.site), *unsent]

    def _owe(self, winners):
        """Each winner who was told of a prize is owed a webhook and a mail."""
        for winner in winners:
            self.script.expected[identity("prize.awarded", winner.event)] = winner.event
            self.post.expected[winner.email] = winner.event["code"]

    def _check(self, fault, look):
        self._found += [f"{fault.name}: {miss}" for miss in look(self)]

    def _stage(self, fault, requests):
        inbox = self.inbox
        with Crowd(self.site.web, requests) as crowd:
            met, inbox.mood = inbox.met[fault.mood], fault.mood
            inbox.cut_off.clear()
            offered = len(self.post.offered())
            self.post.set_mood(fault.mood)
            self.post.order(self.site.web, self.session)
            # Half are held back, so that however fast the server is, the fault meets a crowd.
            crowd.admit(crowd.total // 2)
            self._wait_until(lambda: inbox.met[fault.mood] > met, "No webhook was sent")
            self._wait_until(lambda: self._mail_was_tried(offered), "No mail was sent")
            self.site.web.request(self.script.page)  # only a game that is known outlasts a lock
            struck = time.monotonic()
            fault.strike(self.site)
            crowd.admit(crowd.total)
            self._endure(fault, crowd, struck)
            inbox.mood = "accept"
            self.post.set_mood("accept")
            mending = time.monotonic()
            fault.mend(self.site)
            mended = time.monotonic()
            if self.short:
                self._hurry("leased_until = NULL", "leased_until IS NOT NULL")
            self._wait_until(crowd.done, "The reports were not acknowledged")
        self._wait_until(self._caught_up, "The webhooks and mail did not catch up", pause=0.2)
        return Stage(fault, crowd.answers, struck, mending, mended, time.monotonic())

    def _endure(self, fault, crowd, struck):
        inbox, stalls = self.inbox, fault.mood in ("hang", "drip")
        if stalls and fault.down:
            inbox.mood = "accept"  # hangs up on what was in flight
            self.post.set_mood("accept")
        elif stalls and not self.short:
            self._wait_until(lambda: fault.mood in inbox.cut_off, "The sender did not hang up")
        if fault is not CALM:
            time.sleep(SHORT_OUTAGE if self.short else OUTAGE)
        if "writes" in fault.down:
            self._wait_until(lambda: crowd.was_refused(struck), "No report was refused")
        self._check(fault, fault.during)
        if not fault.stops_reports:
            self._wait_until(crowd.done, "The reports were not acknowledged during the fault")

    def _mail_was_tried(self, offered):
        if self.post.is_dead:
            return self.site.sql("SELECT 1 FROM webhooks_mail WHERE state = 'retrying'")
        return len(self.post.offered()) > offered

    def _wait_until(self, condition, complaint, **options):
        def met():
            for server in (self.site.web, self.site.worker):
                if server and server.has_ended():
                    raise Stuck(f"The {server.log.stem} process ended by itself")
            return condition()

        eventually(met, complaint, PATIENCE, **options)

    def _caught_up(self):
        """The outbox only says when waiting longer is no use. The inbox says what arrived."""
        self._hurry("due_at = created_at", "failures > 0 AND due_at > created_at")
        waiting = (f"SELECT 1 FROM {table} WHERE due_at IS NOT NULL" for table in OUTBOX)
        return not self.site.sql(f"{' UNION ALL '.join(waiting)} LIMIT 1")

    def _hurry(self, change, condition):
        # Waiting for a sender's rows could deadlock with it, which would be the drill's own fault.
        lock = "FOR UPDATE SKIP LOCKED" if self.site.postgres else ""
        for table in OUTBOX:
            rows = f"SELECT id FROM {table} WHERE {condition} {lock}"
            self.site.sql(f"UPDATE {table} SET {change} WHERE id IN ({rows})")
