"""Hands the requests that arrive together to one thread, which costs less than a thread each."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import Generic, TypeVar

LARGEST = 64  # jobs in a group
PATIENCE = 0.25  # seconds after which the next group no longer waits for a slow one

Job = TypeVar("Job")
Result = TypeVar("Result")


class Gatherer(Generic[Job, Result]):
    """Jobs that arrive while one group runs form the next, so a lone job waits for nothing.

    `run` is called on one of the `threads`, and returns a result for each job, in order.
    """

    def __init__(self, run: Callable[[list[Job]], list[Result]], threads: Executor) -> None:
        self._run, self._threads = run, threads
        self._waiting: deque[tuple[Job, asyncio.Future[Result]]] = deque()
        self._dispatcher: asyncio.Task[None] | None = None

    async def do(self, job: Job) -> Result:
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, result))
        if not self._dispatcher or self._dispatcher.done():
            self._dispatcher = asyncio.create_task(self._dispatch())
        return await result

    async def _dispatch(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group = [self._waiting.popleft() for _ in range(min(LARGEST, len(self._waiting)))]
            running = loop.run_in_executor(self._threads, self._run, [job for job, _ in group])
            running.add_done_callback(partial(_hand_out, [result for _, result in group]))
            await asyncio.wait([running], timeout=PATIENCE)


def _hand_out(results: list[asyncio.Future[Result]], ran: asyncio.Future[list[Result]]) -> None:
    for place, result in enumerate(results):
        if result.cancelled():
            continue
        if error := ran.exception():
            result.set_exception(error)
        else:
            result.set_result(ran.result()[place])
