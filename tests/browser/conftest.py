from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.gate import Gate
from tests.browser.player.driver import Driver

PATIENCE = 15_000  # milliseconds, since other tests keep the machine busy
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def gate(live_server):
    server = live_server.thread.httpd
    if not isinstance(server.get_app(), Gate):  # each folder that imports this fixture runs it
        server.set_app(Gate(server.get_app()))
    return server.get_app()


@pytest.fixture(autouse=True)
def _no_request_outlives_its_test(request):
    """A page reports as it closes, which would deadlock with emptying the database."""
    if "live_server" not in request.fixturenames:
        yield
        return
    request.getfixturevalue("transactional_db")
    with request.getfixturevalue("gate").opened():
        yield


@pytest.fixture
def page(browser):
    """A fresh page that fails its test on any uncaught script error."""
    context = browser.new_context(viewport={"width": 1280, "height": 900})
    context.set_default_timeout(PATIENCE)
    errors = []
    context.on("weberror", lambda error: errors.append(error.error.message))
    yield context.new_page()
    context.close()
    assert errors == []


@pytest.fixture
def host(page):
    """Shows some HTML on another site: 127.0.0.1, where the game is on localhost."""

    class Site(BaseHTTPRequestHandler):
        html = ""
        policies = ()

        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            for name, value in self.policies:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(b"Shop" if self.path.startswith("/shop") else self.html.encode())

        def log_message(self, *_):
            pass

    def show(html, query="", headers=None):
        Site.policies = (headers or {}).items()
        listener = "<script>heard = []; onmessage = ({data}) => heard.push(data)</script>"
        Site.html = f"<!doctype html>{listener}{html}"
        page.goto(f"{show.url}/{query}")
        return Driver(page.frame_locator("iframe"))

    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        show.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield show
        server.shutdown()
