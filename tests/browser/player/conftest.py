from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.browser.player.driver import Driver
from tests.documents import live_campaign

QUICK = {"flip_speed": 0.02, "reveal_time": 0.05}


@pytest.fixture
def publish(live_server, transactional_db):
    """Puts a quick game live, and gives its address."""
    return lambda **changes: live_server.url + live_campaign(**QUICK | changes).get_absolute_url()


@pytest.fixture
def play(page, publish):
    """Publishes a game and opens it on its own."""
    return lambda **changes: Driver.open(page, publish(**changes))


@pytest.fixture
def host(page):
    """Shows some HTML on another site: 127.0.0.1, where the game is on localhost."""

    class Site(BaseHTTPRequestHandler):
        html = ""

        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b"Shop" if self.path == "/shop" else self.html.encode())

        def log_message(self, *_):
            pass

    def show(html, query=""):
        listener = "<script>heard = []; onmessage = ({data}) => heard.push(data)</script>"
        Site.html = f"<!doctype html>{listener}{html}"
        page.goto(f"{show.url}/{query}")
        return Driver(page.frame_locator("iframe"))

    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        show.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield show
        server.shutdown()
