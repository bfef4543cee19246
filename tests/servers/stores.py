"""PostgreSQL and Redis."""

import os
import shutil
import signal
from contextlib import suppress
from pathlib import Path

import psycopg
import redis

from tests.servers.server import Server, free_port, run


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
        run([programs / "initdb", *cluster, "--no-sync", data], **options)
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
