import pytest

from player.rules import classify_moves
from player.rules.deal import Card

# Positions 0 to 7. Two pairs share the face A.
CARDS = [Card((ord(letter),), 0) for letter in "AABBCCAA"]


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        pytest.param([(0, 1)], "guess", id="a match with nothing seen"),
        pytest.param([(0, 2), (0, 1)], "guess", id="only the first card was seen"),
        pytest.param([(0, 2), (1, 0)], "remembered", id="the second card was seen"),
        pytest.param([(0, 2)], "miss", id="a mismatch with nothing seen"),
        pytest.param([(0, 2), (0, 2)], "miss", id="the cards were seen, but no partner"),
        pytest.param([(0, 2), (1, 4)], "forgot", id="the first card's partner was seen"),
        pytest.param([(0, 2), (4, 3)], "forgot", id="the second card's partner was seen"),
        pytest.param([(0, 2), (6, 4)], "forgot", id="any card of the face is a partner"),
        pytest.param([(0, 2), (1, 0), (6, 4)], "miss", id="a matched card is no partner"),
    ],
)
def test_a_move_is_classed_by_what_had_been_seen(moves, expected):
    assert classify_moves(CARDS, moves)[-1] == expected
