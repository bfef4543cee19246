"""One web process: uvicorn, which gunicorn starts, watches and stops."""

import asyncio
import gc
import logging
import os
import resource
from typing import Any

import uvicorn
import uvloop
from gunicorn.workers.base import Worker

from builder.server import connections

BACKLOG = 2048
STOP_WAIT = 3  # seconds for the requests in hand
OPEN_FILES = 10_240  # the most that macOS grants
GARBAGE = 20_000  # new objects between collections; a group of reports makes thousands
OWN_FILES = 128  # for the database, webhooks and the like


class WebWorker(Worker):
    server: uvicorn.Server | None = None

    def run(self) -> None:
        # A client may hold a second file: its upload, or the file that it is being sent.
        connections.Connection.most = (_raise_open_files() - OWN_FILES) // 2
        application: Any = self.wsgi
        gc.freeze()  # what is loaded by now stays, so no collection need look through it
        gc.set_threshold(GARBAGE)
        config = uvicorn.Config(
            connections.noting_answers(application),
            http=connections.Connection,
            ws="none",
            lifespan="off",
            interface="asgi3",
            backlog=BACKLOG,
            timeout_keep_alive=connections.HEAD_WAIT,
            timeout_graceful_shutdown=STOP_WAIT,
            proxy_headers=False,  # PAIRPLAY_PROXIES says whom to believe
            server_header=False,
            access_log=False,
            log_config=None,
            log_level=logging.ERROR,  # any stranger could fill the log with its warnings
        )
        self.server = uvicorn.Server(config)
        uvloop.run(self._serve(self.server))

    def handle_quit(self, sig: int, frame: Any) -> None:
        """Stops as gently for Ctrl+C as for SIGTERM."""
        self.alive = False
        if self.server:
            self.server.should_exit = True

    async def _serve(self, server: uvicorn.Server) -> None:
        watch = asyncio.create_task(self._keep_watch(server))
        listeners: list[Any] = self.sockets  # gunicorn wraps each socket
        await server.serve([listener.sock for listener in listeners])
        watch.cancel()

    async def _keep_watch(self, server: uvicorn.Server) -> None:
        while self.alive and not server.should_exit and os.getppid() == self.ppid:
            self.notify()
            connections.drop_late_clients()
            await asyncio.sleep(1)
        server.should_exit = True
        while True:
            await asyncio.sleep(1)
            connections.drop_awaited_clients()


def _raise_open_files() -> int:
    """Returns the limit on open files, after raising it. A shell's default can be as low as 256."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < OPEN_FILES:
        soft = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    return OPEN_FILES if soft == resource.RLIM_INFINITY else soft
