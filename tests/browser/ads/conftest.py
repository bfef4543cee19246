import pytest

from builder.exports.packages import build
from tests.browser.ads.slot import TINY, Slot, unpack
from tests.documents import live_campaign


@pytest.fixture
def serve(page, db):
    """Exports a release, or a tiny game with `changes`, and loads it. Any fault fails the test."""
    slots = []

    def load(target, release=None, sabotage="", **changes):
        release = release or live_campaign(**TINY | changes).live_release
        files = unpack(build(release, target.network))
        if sabotage:
            broken = f"<script>{sabotage}</script><main>".encode()
            files = {name: content.replace(b"<main>", broken) for name, content in files.items()}
        slots.append(Slot(page, target, files))
        return slots[-1]

    yield load
    assert [fault for slot in slots for fault in slot.faults] == []
