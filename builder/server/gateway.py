"""Serves Django over ASGI, so that a thread works only on a request that has come whole.

Django's own ASGI handler is several times slower, and holds a streamed download in memory.
"""

import asyncio
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from math import inf
from threading import BoundedSemaphore
from typing import Any
from wsgiref.util import FileWrapper

from builder.server.bodies import Body, Limit
from builder.server.environ import environ_of
from builder.server.gatherer import Gatherer
from builder.server.kept_answers import KeptAnswers
from builder.server.refusals import Answer, Refused

# Each kind of request has threads of its own, so that a wait in one holds up no other.
PAGE_THREADS, CALL_THREADS, STAFF_THREADS = 4, 8, 5
DOWNLOADS = 3  # of the staff's threads, since a download keeps one for as long as it takes
MAX_WAITING = 2000  # requests of one kind; those whose client has left still count
MAX_ADDRESS = 4094  # bytes of path and query
BLOCK = 65_536  # bytes of a file that are sent at a time
LINGER = 30  # seconds for which the rest of a refused body is thrown away
GATHERED = re.compile(r"/play/[^/]+/(view|report)/")  # the calls that every play makes

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Gone(Exception):
    """The client has hung up, or was dropped."""


class Gateway:
    def __init__(
        self,
        django: Callable[..., Any],
        limit_of: Callable[[str], Limit],
        is_signed_in: Callable[[dict[str, Any]], bool],
        kept: KeptAnswers | None = None,
        answer_calls: Callable[..., list[Answer]] | None = None,
    ) -> None:
        self.django, self.limit_of, self.is_signed_in = django, limit_of, is_signed_in
        self.kept = kept
        self.waiting: Counter[ThreadPoolExecutor] = Counter()
        self.pages = ThreadPoolExecutor(PAGE_THREADS, "pages")
        self.calls = ThreadPoolExecutor(CALL_THREADS, "calls")
        self.staff = ThreadPoolExecutor(STAFF_THREADS, "staff")
        self.health = ThreadPoolExecutor(1, "health")
        self.downloads = BoundedSemaphore(DOWNLOADS)
        self.gatherers: dict[str, Gatherer[dict[str, Any], Answer]] = {
            kind: Gatherer(partial(answer_calls, django), self.calls)
            for kind in ("view", "report")  # apart, so that no view waits for a commit
            if answer_calls
        }

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        exchange = Exchange(self, environ_of(scope), receive, send)
        try:
            if len(scope["raw_path"]) + len(scope["query_string"]) > MAX_ADDRESS:
                raise Refused(414, f"The address is over {MAX_ADDRESS:,} bytes.")
            await exchange.serve()
        except Refused as refusal:
            await exchange.refuse(refusal)
        except Gone:
            pass

    def threads_for(self, method: str, path: str) -> ThreadPoolExecutor:
        if path == "/healthz":
            return self.health
        if path.startswith(("/admin/", "/api/", "/preview/")):
            return self.staff
        return self.pages if method in ("GET", "HEAD") else self.calls


class Exchange:
    """One request and its answer."""

    def __init__(
        self, gateway: Gateway, environ: dict[str, Any], receive: Receive, send: Send
    ) -> None:
        self.gateway, self.environ, self.receive, self.send = gateway, environ, receive, send
        self.path: str = environ["PATH_INFO"]
        self.threads = gateway.threads_for(environ["REQUEST_METHOD"], self.path)
        self.loop = asyncio.get_running_loop()
        self.stated = int(environ.get("CONTENT_LENGTH", 0))
        self.is_sending = self.stated > 0 or "HTTP_TRANSFER_ENCODING" in environ

    async def serve(self) -> None:
        if not self.is_sending:
            return await self._answer()
        limit = self.gateway.limit_of(self.path)
        limit.check(self.stated)
        with Body(limit) as body:
            await self._fill(body)
            if body.size < self.stated:
                raise Refused(400, "The body was cut short. Send it again.")
            body.file.seek(0)
            self.environ.update({"wsgi.input": body.file, "CONTENT_LENGTH": str(body.size)})
            await self._answer()

    async def refuse(self, refusal: Refused) -> None:
        status, headers, content = refusal.answer(self.path)
        await self._start(status, [*headers, ("Connection", "close")])
        await self._write(content, more=True)
        # Most clients read nothing until they have sent all. Closing now would lose the answer.
        with suppress(Gone, TimeoutError):
            async with asyncio.timeout(LINGER):
                while self.is_sending:
                    await self._next_piece()
        await self._write(b"")

    async def _fill(self, body: Body) -> None:
        is_known = False
        while self.is_sending:
            piece = await self._next_piece()
            if not is_known and body.needs_sign_in(piece):
                is_known = await self._on_thread(self.gateway.is_signed_in, self.environ)
                if not is_known:
                    raise Refused(403, "Sign in, or send a valid token, and then send this again.")
            body.add(piece)

    async def _on_thread(self, work: Callable[..., Any], *arguments: Any) -> Any:
        return await self._queue(self.loop.run_in_executor, self.threads, work, *arguments)

    async def _queue(self, start: Callable[..., Awaitable[Any]], *arguments: Any) -> Any:
        waiting = self.gateway.waiting
        if waiting[self.threads] >= MAX_WAITING:
            raise Refused(503, "The server is busy. Try again in a minute.")
        waiting[self.threads] += 1
        try:
            return await start(*arguments)
        finally:
            waiting[self.threads] -= 1

    async def _next_piece(self) -> bytes:
        message = await self.receive()
        if message["type"] == "http.disconnect":
            raise Gone
        self.is_sending = message.get("more_body", False)
        return bytes(message.get("body", b""))

    async def _answer(self) -> None:
        match await self._find_answer():
            case Answer(status, headers, content):
                await self._start(status, headers)
                await self._write(content)
            case FileWrapper() as file:
                await self._send_file(file.filelike)

    async def _find_answer(self) -> Any:
        call = self.environ["REQUEST_METHOD"] == "POST" and GATHERED.fullmatch(self.path)
        if call and (gatherer := self.gateway.gatherers.get(call[1])):
            return await self._queue(gatherer.do, self.environ)
        kept = self.gateway.kept
        if not kept or not (key := kept.key_of(self.environ)):
            return await self._on_thread(self._run_django)
        if not (answer := kept.find(key)):
            answer = await self._on_thread(self._run_django)
            kept.keep(key, answer)
        return answer

    def _run_django(self) -> Answer | FileWrapper | None:
        """Runs on a thread. Returns what is left to send, which after a stream is nothing."""
        response = self.gateway.django(self.environ, self._start_response)
        if isinstance(response, FileWrapper):
            return response
        with closing(response):
            if self.status == 304 or self.environ["REQUEST_METHOD"] == "HEAD":
                return Answer(self.status, self.headers, b"")
            if not response.streaming:
                return Answer(self.status, self.headers, response.content)
            self._stream(response)
        return None

    def _start_response(self, status: str, headers: list[tuple[str, str]]) -> None:
        self.status, self.headers = int(status[:3]), headers

    def _stream(self, pieces: Iterable[bytes]) -> None:
        """Makes each piece on the view's thread, where its database connection is."""
        if not self.gateway.downloads.acquire(blocking=False):
            raise Refused(503, "Too many downloads are running. Try again in a minute.")

        def wait_for(step: Any) -> None:
            asyncio.run_coroutine_threadsafe(step, self.loop).result()

        try:
            wait_for(self._start_long_answer())
            for piece in pieces:
                if piece:
                    wait_for(self._write_more(piece))
            wait_for(self._end_long_answer())
        finally:
            self.gateway.downloads.release()

    async def _send_file(self, file: Any) -> None:
        """Takes a thread for each read only, so a slow reader holds none."""
        try:
            await self._start_long_answer()
            while self.unsent > 0 and (
                block := await self.loop.run_in_executor(self.threads, file.read, BLOCK)
            ):
                await self._write_more(block)
            await self._end_long_answer()
        finally:
            self.threads.submit(file.close)  # it ends the request for Django, which may block

    async def _start_long_answer(self) -> None:
        self.departure = self.loop.create_task(self._wait_for_departure())
        self.unsent = next(
            (int(value) for name, value in self.headers if name.lower() == "content-length"), inf
        )
        await self._start(self.status, self.headers)
        await self._write_more(b"")

    async def _wait_for_departure(self) -> None:
        while (await self.receive())["type"] != "http.disconnect":
            pass

    async def _write_more(self, content: bytes) -> None:
        """Ends the answer with its last byte, since the next request may follow at once."""
        if self.departure.done():
            raise Gone
        self.unsent -= len(content)
        await self._write(content, more=self.unsent > 0)

    async def _end_long_answer(self) -> None:
        if self.unsent > 0:
            await self._write(b"")

    def _start(self, status: int, headers: list[tuple[str, str]]) -> Awaitable[None]:
        raw = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
        return self.send({"type": "http.response.start", "status": status, "headers": raw})

    def _write(self, content: bytes, more: bool = False) -> Any:
        return self.send({"type": "http.response.body", "body": content, "more_body": more})
