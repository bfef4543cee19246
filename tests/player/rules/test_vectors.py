import pytest

from tests.player.rules.games import trace, vectors


@pytest.mark.parametrize("vector", vectors(), ids=lambda vector: vector["name"])
def test_released_games_replay_as_they_always_did(vector):
    assert trace(vector["game"]) == vector["expected"]
