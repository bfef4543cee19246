"""A receiver that can fail, hang and drip, and that judges what reached it."""

import select
from collections import Counter, defaultdict
from contextlib import suppress
from threading import Lock

from standardwebhooks import Webhook, WebhookVerificationError

from tests.drills.script import identity
from tests.receiver import Handler, Receiver

PAUSE = 0.1  # seconds between drips


class MoodyHandler(Handler):
    def do_POST(self):
        inbox, length = self.server, int(self.headers["Content-Length"])
        body = self.rfile.read(length)
        if len(body) < length:
            return  # the sender was killed as it wrote
        mood = inbox.mood
        inbox.note(dict(self.headers), body, mood)
        with suppress(OSError):
            if mood in ("hang", "drip"):
                self._stall(mood)
            else:
                self.send_response(204 if mood == "accept" else 500)
                self.end_headers()

    def _stall(self, mood):
        """Never finishes a status line. It hangs up when the mood passes."""
        while self.server.mood == mood:
            if select.select([self.connection], [], [], PAUSE)[0]:
                self.server.cut_off.add(mood)
                return
            if mood == "drip":
                self.wfile.write(b"H")


class Inbox(Receiver):
    """An event has arrived only once it was accepted: a stalled or failed one must come again."""

    def __init__(self):
        super().__init__(MoodyHandler)
        self.mood = "accept"  # or "fail", "hang" or "drip"
        self.met = Counter()  # requests, by the mood that they met
        self.cut_off = set()  # the moods that a sender has hung up on
        self.accepted = set()
        self.ids, self.payloads = defaultdict(set), defaultdict(list)
        self.badly_signed = 0
        self._lock = Lock()

    def note(self, headers, body, mood):
        with self._lock:
            self.met[mood] += 1
            try:
                payload = Webhook(self.secret).verify(body, headers)
            except WebhookVerificationError:
                self.badly_signed += 1
                return
            event = identity(payload["type"], payload["data"])
            self.ids[event].add(headers["webhook-id"])
            self.payloads[event].append(payload)
            if mood == "accept":
                self.accepted.add(event)

    def lacks(self, expected):
        with self._lock:
            return len(expected.keys() - self.accepted)

    def repeats(self):
        with self._lock:
            return sum(len(payloads) - 1 for payloads in self.payloads.values())

    def misses(self, expected):
        def wrong(event, payloads):
            first = payloads[0]
            as_played = expected[event].items() <= first["data"].items()
            return not as_played or any(payload != first for payload in payloads)

        lost = self.lacks(expected)
        with self._lock:
            uses = Counter(id for ids in self.ids.values() for id in ids)
            played = [each for each in self.payloads.items() if each[0] in expected]
            counts = {
                "Events that never arrived": lost,
                "Events that no one played": len(self.payloads) - len(played),
                "Events with wrong or changing data": sum(wrong(*each) for each in played),
                "Events with more than one id": sum(len(ids) > 1 for ids in self.ids.values()),
                "Ids on more than one event": sum(count > 1 for count in uses.values()),
                "Bad signatures": self.badly_signed,
            }
        return [f"{name}: {count}" for name, count in counts.items() if count]
