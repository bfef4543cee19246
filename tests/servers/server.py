"""A process that a test starts, waits for, kills and starts again."""

import os
import random
import signal
import socket
import subprocess
from contextlib import suppress

import pytest

from tests.waiting import Stuck, eventually

STOP_WAIT = 10  # seconds


class ServerError(Exception):
    pass


def require(present, name):
    """Skips a test whose program is missing, except in CI."""
    if not present:
        (pytest.fail if "CI" in os.environ else pytest.skip)(f"Install {name}.")


def free_port():
    """Below the ports that the system hands out, so that nothing takes it during a restart."""
    while True:
        port = random.SystemRandom().randrange(20_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Server:
    """A process and its children, with their output in a file."""

    stop_signal = signal.SIGTERM

    def __init__(self, command, log, **options):
        self.command, self.log, self.options = [str(word) for word in command], log, options
        self.process = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def ready(self):
        return True

    def launch(self):
        """Starts it without waiting."""
        with self.log.open("ab") as log:
            pipes = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.process = subprocess.Popen(self.command, process_group=0, **pipes, **self.options)

    def start(self):
        self.launch()
        self._wait_until(self.ready)

    def has_ended(self):
        """By itself, and not through `stop` or `kill`."""
        return self.process is not None and self.process.poll() is not None

    def wait_for_output(self, text):
        """All that it has printed, once `text` is in it."""
        self._wait_until(lambda: text in self.log.read_text())
        return self.log.read_text()

    def _wait_until(self, condition):
        with suppress(Stuck):
            eventually(lambda: condition() or self.has_ended(), pause=0.05)
            if not self.has_ended():
                return
        raise ServerError(f"{self.log.stem} did not start:\n{self.log.read_text()[-3000:]}")

    def stop(self, how=None):
        if self.process:
            self.thaw()
            self.process.send_signal(how or self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(STOP_WAIT)
            self.kill()

    def kill(self):
        if self.process:
            self._signal_all(signal.SIGKILL)
            self.process.wait()
            self.process = None

    def freeze(self):
        """It keeps its port and its connections, and answers nothing."""
        self._signal_all(signal.SIGSTOP)

    def thaw(self):
        self._signal_all(signal.SIGCONT)

    def _signal_all(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)


def run(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode:
        raise ServerError(f"{' '.join(map(str, command))} failed:\n{done.stderr[-3000:]}")
    return done.stdout
