"""Real Pairplay processes, apart from the test's own settings and database."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent
OURS = ("PAIRPLAY_", "DJANGO_", "DATABASE_URL", "REDIS_URL")


def environment(home, **settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(OURS)}
    return inherited | {"PAIRPLAY_HOME": str(home)} | settings


class Process(subprocess.Popen):
    def read_until(self, text):
        output = ""
        for line in self.stdout:
            output += line
            if text in line:
                return output
        raise AssertionError(f"It ended without saying {text!r}:\n{output}")


@contextmanager
def running(command, env, cwd=ROOT):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with Process(command, env=env, cwd=cwd, **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()
