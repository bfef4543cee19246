"""Loads a server from a client that costs little beside it."""

import json
import re
import selectors
import socket
import time

from tests.benchmarks.sites import QUERY

CLIENTS = 8
LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


def request(path, body=None):
    head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
    head += f"Accept-Encoding: gzip, br\r\nContent-Length: {len(body or '')}\r\n\r\n"
    return (head + (body or "")).encode()


def report(visitor):
    return request(f"/play/demo/report/{QUERY}", json.dumps(visitor.body()))


def rate(port, requests):
    """Returns the requests that are answered in a second."""
    return visit_rate(port, [[each] for each in requests])


def visit_rate(port, visits, clients=CLIENTS):
    """Returns the visits that are served in a second, over kept connections.

    A visit is a list of requests, each of which is sent once the one before it is answered.
    """
    unsent = iter(visits)
    with selectors.DefaultSelector() as selector:
        began = time.perf_counter()
        for _ in range(clients):
            line = socket.create_connection(("127.0.0.1", port))
            client = _client(line, unsent)
            if next(client, False):
                selector.register(line, selectors.EVENT_READ, client)
        while selector.get_map():
            for key, _ in selector.select():
                if not next(key.data, False):
                    selector.unregister(key.fd)
        return len(visits) / (time.perf_counter() - began)


def _client(line, visits):
    """Yields whenever it must wait for the server. Any answer but 200 ends the benchmark."""
    with line:
        for visit in visits:
            for each in visit:
                line.sendall(each)
                answer, length = b"", None
                while length is None or len(answer) < length:
                    yield True
                    answer += line.recv(1 << 16) or _fail(b"The server hung up.")
                    if length is None and (end := answer.find(b"\r\n\r\n")) > 0:
                        length = end + 4 + int(LENGTH.search(answer, 0, end)[1])
                if not answer.startswith(b"HTTP/1.1 200"):
                    _fail(answer)


def _fail(answer):
    raise SystemExit(answer[:500].decode(errors="replace"))
