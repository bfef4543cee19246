import pytest

from player.rules import IllegalInput, replay
from tests.documents import classic
from tests.player.rules.table import KEY, Table


def test_a_match_stays_up_scores_and_costs_a_move():
    table = Table()
    table.match()
    table.do("tick", after=60_000)
    assert (len(table.matched), table.score, table.moves) == (2, 33, 9)


def test_a_wrong_pair_shows_for_the_reveal_time_from_the_end_of_the_flip():
    table = Table()
    table.miss()
    assert (table.score, table.moves, table.errors) == (0, 9, 1)
    with pytest.raises(IllegalInput, match="the board is locked"):
        table.do("flip", table.down()[1], after=749)
    assert len(table.open) == 2
    table.do("tick", after=750)
    assert table.open == []


def test_open_matched_and_missing_cards_cannot_be_flipped():
    table = Table()
    table.match()
    table.do("flip", table.down()[0])
    for card in (table.open[0], min(table.matched), -1, 6):
        with pytest.raises(IllegalInput, match="not face down"):
            table.do("flip", card)


def test_any_two_cards_of_one_item_match():
    table = Table(tiles=4, item_count=1)
    table.miss()
    assert table.matches == 1


def test_a_tap_dismisses_a_wrong_pair_only_where_that_is_on():
    on, off = Table(tap_to_dismiss=True), Table()
    on.miss()
    on.do("dismiss")
    assert (on.open, on.wait, on.moves) == ([], 0, 9)
    off.miss()
    with pytest.raises(IllegalInput, match="nothing to dismiss"):
        off.do("dismiss")


def test_a_preview_locks_the_board():
    table = Table(preview_time=5)
    with pytest.raises(IllegalInput, match="locked"):
        table.do("flip", after=4999)
    table.do("flip", after=5000)


@pytest.mark.parametrize(("leaderboard", "time"), [(False, 1500), (True, 10_500)])
def test_time_counts_from_the_first_flip_and_stops_for_a_pause_unless_ranked(leaderboard, time):
    table = Table(leaderboard=leaderboard)
    for kind, after in [("flip", 4000), ("pause", 1000), ("resume", 9000), ("tick", 500)]:
        table.do(kind, after=after)
    assert table.time == time


def test_the_board_takes_no_flips_at_no_moves():
    table = Table(starting_moves=1, triggers=[])
    table.match()
    with pytest.raises(IllegalInput, match="no moves are left"):
        table.match()


def test_empty_moves_are_unlimited():
    table = Table(starting_moves=None)
    table.miss(1000)
    assert (table.moves, table.outcome) == (None, None)


def test_replay_names_the_impossible_input():
    with pytest.raises(IllegalInput, match="Input 2 is impossible: time runs backwards"):
        replay(classic(), KEY, 1, 1, [(10, "flip", 0), (9, "flip", 1)])
