"""Requests a second, from a client that costs little beside the server."""

import re
import selectors
import socket
import time

CLIENTS = 8
LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


def request(path, body=None):
    head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
    head += f"Accept-Encoding: gzip, br\r\nContent-Length: {len(body or '')}\r\n\r\n"
    return (head + (body or "")).encode()


def rate(port, requests):
    """Sends them all over a few kept connections. Any answer but 200 ends the benchmark."""
    waiting, left = iter(requests), len(requests)
    with selectors.DefaultSelector() as selector:
        began = time.perf_counter()
        for _ in range(CLIENTS):
            client = socket.create_connection(("127.0.0.1", port))
            selector.register(client, selectors.EVENT_READ, bytearray())
            client.sendall(next(waiting))
        while left:
            for key, _ in selector.select():
                answer = key.data
                answer += key.fileobj.recv(1 << 16) or _fail(b"The server hung up.")
                head, end, body = answer.partition(b"\r\n\r\n")
                if end and len(body) >= int(LENGTH.search(head)[1]):
                    if not head.startswith(b"HTTP/1.1 200"):
                        _fail(answer)
                    answer.clear()
                    left -= 1
                    key.fileobj.sendall(next(waiting, b""))
        seconds = time.perf_counter() - began
        for key in list(selector.get_map().values()):
            key.fileobj.close()
    return len(requests) / seconds


def _fail(answer):
    raise SystemExit(answer[:500].decode(errors="replace"))
