from collections import Counter

import pytest

from player.rules import Round, board_for
from tests.documents import classic
from tests.player.rules.table import KEY


def endless(item_count=50):
    return classic(level_mode="endless", patterns=True, item_count=item_count)


def faces(level, item_count=50, number=1):
    return Counter(card.face for card in Round(endless(item_count), KEY, number, level).cards)


def reorderings(patterns):
    return len(patterns) - len({tuple(sorted(pattern)) for pattern in patterns})


def test_the_board_grows_every_five_levels_to_a_hundred_cards():
    sides = [(4, 4), (4, 5), (4, 6), (5, 6), (6, 6), (6, 7), (6, 8), (7, 8), (8, 8), (8, 9)]
    sides += [(8, 10), (9, 10), (10, 10), (10, 10)]
    boards = [(short * long, short, long) for short, long in sides for _ in range(5)]
    assert [board_for(endless(), level) for level in range(1, 71)] == boards


@pytest.mark.parametrize(
    ("level", "cards", "icons"),
    [(1, 16, 1), (10, 20, 1), (11, 24, 2), (67, 100, 7), (81, 100, 9), (9999, 100, 9)],
)
def test_a_pattern_gains_an_icon_every_ten_levels(level, cards, icons):
    dealt = faces(level)
    assert dealt.total() == cards
    assert {len(face) for face in dealt} == {icons}


def test_the_first_levels_show_the_brands_own_items_first():
    assert set(faces(1)) == {(item,) for item in range(8)}


@pytest.mark.parametrize(("level", "expected"), [(49, 0), (50, 9), (56, 11), (67, 12)])
@pytest.mark.parametrize("item_count", [6, 50])
def test_from_level_50_a_quarter_of_the_pairs_reorder_another(level, expected, item_count):
    assert {reorderings(faces(level, item_count, number)) for number in range(10)} == {expected}


def test_a_reordered_pattern_does_not_match():
    played = Round(endless(), KEY, 1, 50)
    dealt = [card.face for card in played.cards]
    one, other = next((a, b) for a in dealt for b in dealt if a != b and sorted(a) == sorted(b))
    played.apply(0, "flip", dealt.index(one))
    played.apply(0, "flip", dealt.index(other))
    assert (played.matches, played.errors) == (0, 1)


@pytest.mark.parametrize("item_count", [1, 2, 3, 4, 7, 50])
def test_pairs_share_a_face_only_when_they_must_and_never_from_level_100(item_count):
    for level in range(1, 103):
        dealt = faces(level, item_count, number=level)
        pairs, length = dealt.total() // 2, len(next(iter(dealt)))
        assert len(dealt) == (pairs if level >= 100 else min(pairs, item_count**length))
        assert all(count % 2 == 0 for count in dealt.values())
        if level >= 50 and item_count > 1:
            assert reorderings(dealt) >= pairs // 4
