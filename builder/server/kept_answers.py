"""Keeps the pages and pictures that Django has just sent, to send them again without a thread."""

import time
from collections.abc import Callable, Hashable
from typing import Any

from django.http import HttpRequest

from builder.server.charsets import Utf8Request
from builder.server.refusals import Answer

LIFE = 4  # seconds until all are forgotten, so a deleted picture is soon gone
ROOM = 32_000_000  # bytes
OVERHEAD = 4000  # bytes for each answer's headers and key
# All that the views and the middleware above them read of a request, beside its identity.
VARIES_BY = (
    "PATH_INFO",
    "HTTP_HOST",
    "HTTP_ACCEPT_ENCODING",
    "HTTP_IF_NONE_MATCH",
    "HTTP_X_FORWARDED_PROTO",
    "wsgi.url_scheme",
)
LONGEST_VALUE = 500  # characters of one of those

Key = tuple[Hashable, ...]


class KeptAnswers:
    """`identify` names what a request would be shown, or gives None if only Django can answer.

    It runs on the event loop, as all of this does, and so must never wait.
    """

    def __init__(self, identify: Callable[[HttpRequest], Hashable | None]) -> None:
        self._identify = identify
        self._answers: dict[Key, Answer] = {}
        self._size, self._until = 0, 0.0

    def key_of(self, environ: dict[str, Any]) -> Key | None:
        if environ["REQUEST_METHOD"] != "GET" or "HTTP_HOST" not in environ:
            return None
        values = [environ.get(name, "") for name in VARIES_BY]
        if max(map(len, values)) > LONGEST_VALUE:
            return None
        identity = self._identify(Utf8Request(environ))
        return None if identity is None else (identity, *values)

    def find(self, key: Key) -> Answer | None:
        if (now := time.monotonic()) >= self._until:
            self._answers.clear()
            self._size, self._until = 0, now + LIFE
        return self._answers.get(key)

    def keep(self, key: Key, answer: Answer) -> None:
        size = self._size + len(answer.content) + OVERHEAD
        if answer.status in (200, 304) and size <= ROOM and key not in self._answers:
            self._answers[key], self._size = answer, size
