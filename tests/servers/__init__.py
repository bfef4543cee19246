"""Real servers on loopback. Each stops at the end of its `with` block."""

from tests.servers.pairplay import Web, Worker, installation
from tests.servers.server import Server, ServerError, free_port, require
from tests.servers.stores import Redis, missing_programs

__all__ = [
    "Redis",
    "Server",
    "ServerError",
    "Web",
    "Worker",
    "free_port",
    "installation",
    "missing_programs",
    "require",
]
