"""Runs the decoder in a process of its own, so that no file can stall or crash the server."""

import json
import logging
import subprocess
import sys
import threading
from pathlib import Path

from builder.assets import Refused
from builder.assets.decoder import TOO_HEAVY, Decoded

SECONDS = 20
MEMORY = 1536 * 2**20  # a 100-megapixel PNG needs over half of this
COMMAND = [sys.executable, "-m", "builder.assets.decoder"]
ROOT = Path(__file__).parents[2]

logger = logging.getLogger(__name__)
turns = threading.BoundedSemaphore(2)


def decode(data: bytes) -> Decoded:
    try:
        with turns:
            child = subprocess.run(
                [*COMMAND, str(SECONDS), str(MEMORY)],
                input=data,
                capture_output=True,
                timeout=SECONDS,
                cwd=ROOT,
            )
    except subprocess.TimeoutExpired:
        raise Refused(TOO_HEAVY) from None
    if child.returncode or child.stderr:
        said = child.stderr[-2000:].decode(errors="replace")
        logger.warning("The picture decoder ended with status %s: %s", child.returncode, said)
    if child.returncode:
        raise Refused(TOO_HEAVY)
    answer: Decoded | str = json.loads(child.stdout)
    if isinstance(answer, str):
        raise Refused(answer)
    return answer
