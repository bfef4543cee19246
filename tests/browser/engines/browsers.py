"""Starts WebKit and Firefox. Each driver is started here, so Selenium downloads nothing."""

import os
import socket
from contextlib import contextmanager, suppress
from shutil import which

from selenium.webdriver import FirefoxOptions, Remote, WebKitGTKOptions

from tests.servers import Server, free_port

# The programs that an engine needs, and where each comes from.
PROGRAMS = {
    "webkit": {"WebKitWebDriver": "Debian's webkit2gtk-driver", "Xvfb": "Debian's xvfb"},
    "firefox": {"firefox-esr": "Debian's firefox-esr", "geckodriver": "conda-forge's geckodriver"},
}
WINDOW = (900, 620)
# No calls home, beyond those that geckodriver switches off.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def missing(engine):
    return [source for program, source in PROGRAMS[engine].items() if not which(program)]


class Screen(Server):
    """An X server on a free display, since WebKitGTK has no headless mode."""

    def __init__(self, folder):
        size = "{}x{}x24".format(*WINDOW)
        command = ["Xvfb", "-displayfd", 1, "-screen", 0, size, "-nolisten", "tcp"]
        super().__init__(command, folder / "screen.log")

    @property
    def display(self):
        return next((f":{n}" for n in self.log.read_text().splitlines() if n.isdigit()), None)

    def ready(self):
        return bool(self.display)


class WebDriver(Server):
    """Its browser keeps its files in `folder`, and writes to the same log."""

    def __init__(self, command, folder, **env):
        self.port = free_port()
        command = [*command, "--host=127.0.0.1", f"--port={self.port}"]
        homes = dict.fromkeys(["HOME", "TMPDIR", "XDG_RUNTIME_DIR"], str(folder))
        super().__init__(command, folder / "driver.log", env=os.environ | homes | env)

    def ready(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False

    @contextmanager
    def session(self, options):
        with self:
            self.start()
            with Remote(f"http://127.0.0.1:{self.port}", options=options) as browser:
                browser.set_window_size(*WINDOW)
                browser.log_file = self.log
                yield browser


@contextmanager
def webkit(folder):
    with Screen(folder) as screen:
        screen.start()
        # Without a graphics card, painting through OpenGL is the slower way.
        env = {"DISPLAY": screen.display, "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        with WebDriver(["WebKitWebDriver"], folder, **env).session(WebKitGTKOptions()) as browser:
            yield browser


def firefox(folder):
    options = FirefoxOptions()
    options.binary_location = which("firefox-esr")
    options.add_argument("--headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # Without this variable, Firefox ignores services.settings.server.
    env = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    return WebDriver(["geckodriver", "--websocket-port=0"], folder, **env).session(options)
