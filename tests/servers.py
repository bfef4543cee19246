"""A private installation on loopback, whose servers can be killed and started again."""

import os
import random
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import psycopg
import redis

from tests.processes import ROOT, environment

PATIENCE = 90  # seconds, for a server to start on a busy machine
STOP_WAIT = 10  # seconds


class ServerError(Exception):
    pass


def missing_programs():
    """What the full set-up needs and this machine lacks."""
    found = {"PostgreSQL": _postgres_programs(), "Redis": shutil.which("redis-server")}
    return [name for name, path in found.items() if not path]


def _postgres_programs():
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    # Debian and Ubuntu keep them off the PATH.
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((initdb.parent for initdb in found), default=None)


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

    def start(self):
        with self.log.open("ab") as log:
            pipes = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.process = subprocess.Popen(self.command, process_group=0, **pipes, **self.options)
        deadline = time.monotonic() + PATIENCE
        while not self.ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise ServerError(f"{self.log.stem} did not start:\n{self.log.read_text()[-3000:]}")
            time.sleep(0.05)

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


class Postgres(Server):
    stop_signal = signal.SIGINT  # its "fast" shutdown, which does not wait for clients

    def __init__(self, folder):
        programs, data, port = _postgres_programs(), folder / "postgres", free_port()
        self.url = f"postgres://pairplay@127.0.0.1:{port}/postgres"
        data.mkdir()
        options = {"cwd": data}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            folder.chmod(0o711)
            shutil.chown(data, "nobody")
            options["user"] = "nobody"
        cluster = ["--username=pairplay", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        _run([programs / "initdb", *cluster, "--no-sync", data], **options)
        command = [programs / "postgres", "-D", data, "-h", "127.0.0.1", "-p", port, "-k", ""]
        super().__init__(command, folder / "postgres.log", **options)

    def ready(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=2):
            return True
        return False

    def crash(self):
        """Its "immediate" shutdown: the next start recovers from the write-ahead log."""
        self.stop(signal.SIGQUIT)


class Redis(Server):
    """Saves nothing, so each start is an empty one."""

    def __init__(self, folder):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""]
        super().__init__(command, folder / "redis.log", cwd=folder)

    def ready(self):
        with suppress(redis.RedisError), redis.Redis.from_url(self.url, socket_timeout=2) as client:
            return client.ping()
        return False


class Web(Server):
    def __init__(self, folder, env, workers):
        self.port = free_port()
        command = [sys.executable, "manage.py", "start", "--port", self.port, "--workers", workers]
        super().__init__(command, folder / "web.log", env=env, cwd=ROOT)

    def request(self, path, body=None, timeout=30):
        """The status and the body of the answer. With no answer, the status is None."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=timeout)
        with suppress(OSError, HTTPException), closing(connection):
            connection.request("GET" if body is None else "POST", path, body)
            response = connection.getresponse()
            return response.status, response.read()
        return None, b""

    def ready(self):
        return self.request("/embed.js", timeout=5)[0] == 200


class Worker(Server):
    def __init__(self, folder, env):
        command = [sys.executable, "manage.py", "worker"]
        super().__init__(command, folder / "worker.log", env=env, cwd=ROOT)


class Installation:
    """`web`, and in the full set-up `postgres`, `redis` and `worker` too."""

    postgres = redis = worker = None

    def __init__(self, folder):
        self.folder = folder
        self.env = environment(folder / "home", PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK="1")

    def python(self, *arguments):
        """Runs Python with this installation's settings, and returns what it printed."""
        return _run([sys.executable, *arguments], env=self.env, cwd=ROOT)

    def start(self):
        for server in (self.worker, self.web):
            if server:
                server.start()

    def sql(self, statement):
        if self.postgres:
            connection = psycopg.connect(self.postgres.url, autocommit=True)
        else:
            file = self.folder / "home" / "pairplay.sqlite3"
            connection = sqlite3.connect(file, timeout=PATIENCE, isolation_level=None)
        with closing(connection):
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []


@contextmanager
def installation(full, web_workers=1, **settings):
    """Any PostgreSQL and Redis are running. Fill the database if need be, then call `start`."""
    with tempfile.TemporaryDirectory(prefix="pairplay-servers-") as name, ExitStack() as servers:
        folder = Path(name)
        site = Installation(folder)
        site.env |= settings
        if full:
            site.postgres = servers.enter_context(Postgres(folder))
            site.redis = servers.enter_context(Redis(folder))
            site.postgres.start()
            site.redis.start()
            site.env |= {"DATABASE_URL": site.postgres.url, "REDIS_URL": site.redis.url}
            site.worker = servers.enter_context(Worker(folder, site.env))
        site.web = servers.enter_context(Web(folder, site.env, web_workers))
        yield site


def _run(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode:
        raise ServerError(f"{' '.join(map(str, command))} failed:\n{done.stderr[-3000:]}")
    return done.stdout
