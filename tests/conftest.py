from functools import cache

import pytest
from django.core.cache import cache as django_cache

from builder.assets import child, pictures
from player import live, tallies, viewing
from tests.folders import Folder

pytest_plugins = ["tests.receiver"]


decode_once = cache(child.decode)


@pytest.fixture(autouse=True)
def _decode_each_picture_once(request, monkeypatch):
    """The real decoder, remembered: most tests upload the same few pictures."""
    if request.path.parent.name != "assets":
        monkeypatch.setattr(pictures, "decode", decode_once)


@pytest.fixture
def folder(tmp_path, db):
    """A game's folder with six item pictures and a card back, to which a test adds game.json."""
    return Folder(tmp_path / "game")


@pytest.fixture(autouse=True)
def _forget_the_last_tests_database():
    """Ids come round again, so what a process remembers would land on another game."""
    django_cache.clear()
    live._known.clear()
    viewing._waiting.clear()
    tallies._known.clear()
