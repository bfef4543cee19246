"""How soon a webhook arrives, and how fast a backlog drains."""

import json
import queue
import random
import statistics
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.benchmarks.load import rate, report
from tests.benchmarks.reporting import line
from tests.benchmarks.sites import demo_release, running, set_ups
from tests.plays import Visitor

BACKLOG = 10_000
EVENTS = 2  # of a win: its trigger and its end


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        time.sleep(self.server.delay)
        self.server.arrivals.put((time.perf_counter(), self.headers["webhook-id"]))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.delay, self.arrivals = 0, queue.Queue()
        Thread(target=self.serve_forever, daemon=True).start()

    def times(self, count):
        """When each of the next so many different events arrived."""
        seen = {}
        while len(seen) < count:
            when, event = self.arrivals.get(timeout=60)
            seen.setdefault(event, when)
        return list(seen.values())


def latency(site, release, receiver):
    body = json.dumps(Visitor(release).win().body())
    time.sleep(random.uniform(0.3, 0.6))  # idle, and out of step with any sweep
    sent = time.perf_counter()
    site.web.request("/play/demo/report/", body)
    return (receiver.times(EVENTS)[0] - sent) * 1000


def drain(site, release, receiver):
    site.sql("UPDATE webhooks_endpoint SET enabled = FALSE")
    rate(site.web.port, [report(Visitor(release).win()) for _ in range(BACKLOG // EVENTS)])
    receiver.delay, began = 0.1, time.perf_counter()
    site.sql("UPDATE webhooks_endpoint SET enabled = TRUE")
    return BACKLOG / (receiver.times(BACKLOG)[-1] - began)


def main():
    for name in set_ups():
        with Receiver() as receiver, running(name) as site:
            release = demo_release(site, f"http://127.0.0.1:{receiver.server_port}/")
            median = statistics.median(latency(site, release, receiver) for _ in range(21))
            line(f"Report to webhook, idle, {name}", f"{median:.0f} ms", "under 250", median < 250)
            speed = drain(site, release, receiver)
            line(f"Draining {BACKLOG:,}, {name}", f"{speed:.0f}/s", "at least 100", speed >= 100)
            receiver.shutdown()
