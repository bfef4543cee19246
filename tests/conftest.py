import pytest

from tests.folders import Folder

pytest_plugins = ["tests.receiver"]


@pytest.fixture
def folder(tmp_path, db):
    """A game's folder with six item pictures and a card back, to which a test adds game.json."""
    return Folder(tmp_path / "game")
