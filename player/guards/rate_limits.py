"""Limits calls by address. Each process counts in memory, so a request never waits for Redis."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable
from threading import Lock
from typing import TYPE_CHECKING, ClassVar

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from player.guards.addresses import address_of
from player.guards.refusal import Refusal

if TYPE_CHECKING:
    from redis import Redis

MAX_ADDRESSES = 20_000  # past this, the one heard from longest ago is forgotten


class Limit:
    """Lets each address make `calls()` calls every `seconds`. Zero turns the limit off."""

    every: ClassVar[dict[str, "Limit"]] = {}

    def __init__(
        self, name: str, calls: Callable[[], int], seconds: int = 60, of: str = "this address"
    ) -> None:
        self.name, self.calls, self.seconds, self.of = name, calls, seconds, of
        self._lock = Lock()
        self._period = 0
        self._counts: OrderedDict[str, int] = OrderedDict()
        self._unshared: Counter[str] = Counter()
        Limit.every[name] = self

    def count(self, request: HttpRequest) -> None:
        """Counts a call, or refuses it if its address is over the limit."""
        if self.calls() > 0:
            self.count_for(address_of(request))

    def count_for(self, caller: str) -> None:
        """Counts a call under any name, for callers that are not told apart by address."""
        if (allowed := self.calls()) <= 0:
            return
        visitor = salted_hmac("limit", caller).hexdigest()[:24]
        with self._lock:
            left = self._roll_period()
            used = self._counts.setdefault(visitor, 0)
            self._counts.move_to_end(visitor)
            if used >= allowed:
                message = f"Too many calls from {self.of}. Try again in {left} s."
                raise Refusal(429, message, wait=left)
            self._counts[visitor] += 1
            self._unshared[visitor] += 1
            if len(self._counts) > MAX_ADDRESSES:
                self._unshared.pop(self._counts.popitem(last=False)[0], None)

    def share(self, redis: "Redis") -> None:
        """Adds this process's new calls to the counts in Redis, and learns the totals."""
        with self._lock:
            left = self._roll_period()
            period, new, self._unshared = self._period, self._unshared, Counter()
        with redis.pipeline() as pipeline:
            for visitor, calls in new.items():
                key = f"pairplay:limit:{self.name}:{period}:{visitor}"
                pipeline.incrby(key, calls)
                pipeline.expire(key, left + 1)
            totals = pipeline.execute()[::2]
        with self._lock:
            for visitor, total in zip(new, totals, strict=True):
                if period == self._period and visitor in self._counts:
                    # A Redis that was restarted knows less than this process does.
                    known = max(self._counts[visitor], total + self._unshared[visitor])
                    self._counts[visitor] = known

    def _roll_period(self) -> int:
        """Forgets everyone when a period ends. Returns the seconds left of this one."""
        period, gone = divmod(int(time.time()), self.seconds)
        if period != self._period:
            self._period = period
            self._counts.clear()
            self._unshared.clear()
        return self.seconds - gone
