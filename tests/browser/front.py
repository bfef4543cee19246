"""A server in front of the test's own, which can be stopped, started and made to misbehave.

Playwright's offline switch would not do, as it misses a service worker's requests.
"""

import json
from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from tests.servers.server import free_port

RUNTIME = b"<script>takeOver("


class Front:
    """`mode` is "up", "hanging", "portal" (a Wi-Fi sign-in page), "deaf" (answers are lost) or
    "halting" (a game's page stops short of its runtime, until `resume` is set).
    """

    def __init__(self, behind):
        self.behind, self.port = behind.removeprefix("http://"), free_port()
        self.url = f"http://localhost:{self.port}"
        self.server = None
        self.calls = []  # the path's last word and the body of each call that was passed on
        self.broken = set()  # calls to answer with a 500
        self.slow = set()  # calls whose answer is held back until the next start or stop

    def start(self, mode="up"):
        self.stop()
        self.slow.clear()
        self.mode, self.stopping, self.resume = mode, Event(), Event()
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), _Relay)
        self.server.front = self
        Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        if self.server:
            self.stopping.set()
            self.resume.set()
            self.server.shutdown()
            self.server.server_close()
            self.server = None


class _Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        front = self.server.front
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        name = self.path.split("/")[-2]
        if front.mode == "hanging":
            front.stopping.wait()
        elif front.mode == "portal":
            self._answer(200, [("Content-Type", "text/html")], b"<h1>Welcome to Hall 4</h1>")
        elif name in front.broken:
            self._answer(500, [], b"")
        else:
            if front.mode == "halting":
                del self.headers["Accept-Encoding"]
            with closing(HTTPConnection(front.behind)) as connection:
                connection.request(self.command, self.path, body, dict(self.headers))
                answer = connection.getresponse()
                content = answer.read()
            if body:
                front.calls.append((name, json.loads(body)))
            if name in front.slow:
                front.stopping.wait()
            if front.mode != "deaf":
                self._answer(answer.status, answer.getheaders(), content)

    do_POST = do_GET

    def _answer(self, status, headers, content):
        with suppress(OSError):  # the page may have gone
            self.send_response_only(status)
            for name, value in headers:
                self.send_header(name, value)
            self.end_headers()
            early, runtime, rest = content.partition(RUNTIME)
            self.wfile.write(early)
            if runtime and self.server.front.mode == "halting":
                self.server.front.resume.wait()
            self.wfile.write(runtime + rest)

    def log_message(self, *_):
        pass
