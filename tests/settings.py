"""The real settings, in a home that is thrown away."""

import atexit
import os
import shutil
import tempfile

_home = tempfile.mkdtemp(prefix="pairplay-test-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
os.environ["PAIRPLAY_HOME"] = _home
os.environ.pop("PAIRPLAY_URL", None)
os.environ.pop("REDIS_URL", None)
# Playwright keeps an event loop on the main thread, which Django mistakes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from builder.settings import *  # noqa: E402, F403
from builder.settings import DATABASES  # noqa: E402

DATABASES["default"]["CONN_MAX_AGE"] = 0
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that threads and other processes meet the real locks.
    DATABASES["default"]["TEST"] = {"NAME": f"{_home}/test.sqlite3"}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
