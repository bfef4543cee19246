from collections import Counter
from random import Random

import pytest

from player.rules import Round
from tests.documents import classic
from tests.player.rules.table import KEY


def test_a_board_has_two_cards_of_each_of_the_first_items():
    cards = Round(classic(tiles=8, item_count=6), KEY, 1, 1).cards
    assert Counter(card.face for card in cards) == {(item,): 2 for item in range(4)}


@pytest.mark.parametrize("varied", ["key", "round"])
def test_every_order_of_the_cards_is_equally_likely(varied):
    chance, settings, deals = Random(1), classic(tiles=4), 12_000
    seeds = (
        (f"{chance.getrandbits(128):032x}", 1) if varied == "key" else (KEY, number)
        for number in range(1, deals + 1)
    )
    orders = Counter(tuple(Round(settings, *seed, 1).cards) for seed in seeds)
    fair = deals / 24
    assert len(orders) == 24
    # Chi-squared with 23 degrees of freedom: a fair shuffle passes 999 times in 1,000.
    assert sum((count - fair) ** 2 / fair for count in orders.values()) < 49.7
