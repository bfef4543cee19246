from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.browser.engines import browsers
from tests.browser.engines.visitor import Visitor
from tests.servers import require

SELENIUM_WARNS_ITSELF = pytest.mark.filterwarnings("ignore:setting remote_server_addr")
# A group keeps an engine's tests in one process, so that it starts once.
ENGINES = [
    pytest.param(name, marks=[pytest.mark.xdist_group(name), SELENIUM_WARNS_ITSELF])
    for name in browsers.PROGRAMS
]
RELOAD_IN_SANDBOX = """
    const [sandbox, onload] = arguments, frame = document.querySelector("iframe");
    Object.assign(frame, {sandbox, onload: () => onload(), src: frame.src});
"""


@pytest.fixture(scope="package", params=ENGINES)
def engine(request, tmp_path_factory):
    missing = browsers.missing(request.param)
    require(not missing, " and ".join(missing))
    start = getattr(browsers, request.param)
    with start(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


@pytest.fixture
def visit(engine, live_server, tmp_path):
    """Opens one game: alone or, given a size, framed by another site. An error fails the test."""
    visitors = []
    logged = len(engine.log_file.read_text())

    def open_game(game, frame=None, sandbox=None):
        if frame:
            width, height = frame
            (tmp_path / "host.html").write_text(
                f'<!doctype html><script src="{live_server.url}/embed.js"></script>'
                f'<div data-pairplay="{game.slug}" style="width:{width}px" data-height="{height}">'
            )
            engine.get(f"http://127.0.0.1:{host.server_port}/host.html")
            if sandbox:
                engine.execute_async_script(RELOAD_IN_SANDBOX, sandbox)
            engine.switch_to.frame(0)
        else:
            engine.get(live_server.url + game.get_absolute_url())
        visitors.append(Visitor(engine))
        return visitors[-1]

    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as host:
        Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
        yield open_game
        host.shutdown()
    errors = [error for visitor in visitors for error in visitor.errors()]
    engine.get("about:blank")
    # Firefox logs errors from a page's first line on. WebKit's driver tells of none.
    log = engine.log_file.read_text()[logged:].splitlines()
    assert errors + [line for line in log if line.startswith("JavaScript error: http")] == []
