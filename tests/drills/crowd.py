"""Many browsers at once. They retry a report as player/runtime's reporting part does."""

import random
import time
from queue import SimpleQueue
from threading import Thread, Timer
from typing import NamedTuple

BROWSERS = 8
FIRST_WAIT, LONGEST_WAIT = 1, 60  # seconds


class Answer(NamedTuple):
    kind: str  # "page", or "report" for any call that carries one
    status: int | None
    began: float
    ended: float
    path: str = ""
    sent: bytes | None = None
    told: bytes = b""


class Crowd:
    """Sends the requests given. `answers` has every try, and `finished` each request's last.

    A request is a path and a body, and then any requests that must wait for its answer.
    """

    def __init__(self, web, requests):
        self.web, self.total = web, len(requests)
        self._following = sum(len(following) for _, _, *following in requests)
        self.answers, self.finished = [], []
        self._queue, self._leaving = SimpleQueue(), False
        self._browsers = [Thread(target=self._browse, daemon=True) for _ in range(BROWSERS)]
        self._held = list(requests)

    def __enter__(self):
        for browser in self._browsers:
            browser.start()
        return self

    def __exit__(self, *error):
        self._leaving = True
        for _ in self._browsers:
            self._queue.put(None)

    def admit(self, count):
        admitted, self._held = self._held[:count], self._held[count:]
        for request in admitted:
            self._queue.put((request, FIRST_WAIT))

    def was_refused(self, since):
        return any(each.status == 429 and each.ended > since for each in self.answers)

    def done(self):
        return len(self.finished) == self.total + self._following

    def _browse(self):
        while (turn := self._queue.get()) and not self._leaving:
            request, wait = turn
            path, body, *following = request
            began = time.monotonic()
            status, told = self.web.request(path, body)
            kind = "report" if body else "page"
            answer = Answer(kind, status, began, time.monotonic(), path, body, told)
            self.answers.append(answer)
            if body and (status is None or status == 429 or status >= 500):
                again = (request, min(LONGEST_WAIT, wait * 2))
                timer = Timer(wait * random.uniform(0.5, 1.5), self._queue.put, [again])
                timer.daemon = True
                timer.start()
            else:
                self.finished.append(answer)
                for each in following:
                    self._queue.put((each, FIRST_WAIT))
