"""A marketer's server on loopback."""

import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook

PATIENCE = 30  # seconds


@dataclass
class Request:
    path: str
    headers: dict
    body: bytes


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        with receiver.arrival:
            receiver.requests.append(Request(self.path, dict(self.headers), body))
            receiver.arrival.notify_all()
        receiver.answering.wait(PATIENCE)
        self.send_response(receiver.status)
        for name, value in receiver.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(receiver.reply)

    def log_message(self, *args):
        pass


class Receiver(ThreadingHTTPServer):
    """Answers with `status`, `headers` and `reply`. It hangs while `answering` is cleared."""

    request_queue_size = 256

    def __init__(self, handler=Handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self.server_port}/webhooks"
        self.secret = None  # set it when the endpoint was not made by subscribe()
        self.status, self.headers, self.reply = 200, {}, b"Thanks"
        self.requests = []
        self.arrival = threading.Condition()
        self.answering = threading.Event()
        self.answering.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def subscribe(self, game):
        endpoint = game.endpoints.create(url=self.url)
        self.secret = endpoint.secret
        return endpoint

    def wait_for(self, count=1, type=None):
        """Waits for `count` webhooks, of one type if given. Returns them all, verified."""

        def payloads():
            verified = (Webhook(self.secret).verify(r.body, r.headers) for r in self.requests)
            return [payload for payload in verified if type in (None, payload["type"])]

        def enough():
            return len(self.requests) >= count and len(payloads()) >= count

        with self.arrival:
            assert self.arrival.wait_for(enough, PATIENCE), f"Not {count} in {self.requests}"
            return payloads()
