"""The worked values of Ranked, Endless and Memorise, from the presets' own settings."""

import pytest

from builder.games.models.ability_settings import parse_levels
from builder.games.presets import PRESETS
from player.rules import IllegalInput, board_for, coins, last_level, ranked_result
from tests.documents import trigger
from tests.player.rules.table import Table


def table(name, level=1):
    preset = PRESETS[name]
    triggers = [trigger(**{"comparison": "reaches", "value": None} | t) for t in preset.triggers]
    levels = parse_levels(preset.settings.get("levels", ""))
    return Table(
        level, **preset.settings | {"triggers": triggers, "levels": levels, "item_count": 50}
    )


@pytest.mark.parametrize(
    ("level", "short", "long", "errors"),
    [(1, 4, 4, 20), (2, 4, 6, 30), (3, 4, 8, 40), (4, 6, 6, 45), (5, 6, 8, 60)],
)
def test_each_ranked_level_has_its_board_and_its_limit_of_errors(level, short, long, errors):
    played = table("ranked", level)
    assert last_level(played.settings) == 5
    assert board_for(played.settings, level) == (short * long, short, long)
    played.miss(errors - 1)
    assert played.outcome is None
    played.miss()
    assert played.outcome == "lost"


@pytest.mark.parametrize(("time", "result"), [(70_000, 100_000), (70_001, 100_001)])
def test_seventy_seconds_with_three_errors_rank_as_a_hundred(time, result):
    played = table("ranked")
    played.miss(3)
    played.match(7)
    played.do("tick", after=time - played.time)
    played.match()
    played.do("cta", after=5000)
    assert (played.outcome, ranked_result(played, 10)) == ("won", result)


def test_endless_shows_a_wrong_pair_for_three_seconds_or_until_a_tap():
    played = table("endless")
    played.miss()
    played.do("tick", after=250 + 2999)
    assert len(played.open) == 2
    played.do("tick", after=1)
    assert played.open == []
    played.miss()
    played.do("dismiss")
    assert (played.open, played.wait) == ([], 0)


def test_memorise_locks_twenty_cards_for_five_seconds():
    played = table("memorise")
    assert board_for(played.settings, 1) == (20, 4, 5)
    with pytest.raises(IllegalInput, match="the board is locked"):
        played.do("flip", after=4999)
    played.do("flip", after=5000)
    assert played.open == [0]


def test_two_opening_mismatches_lose_memorise():
    played = table("memorise")
    played.miss()
    assert (played.score, played.wait, played.outcome) == (50, 250 + 1500, None)
    played.miss()
    assert (played.score, played.outcome) == (0, "lost")


@pytest.mark.parametrize(("misses", "score", "earned"), [(0, 1100, 550), (1, 1050, 525)])
def test_memorise_pays_half_the_score_in_coins(misses, score, earned):
    played = table("memorise")
    played.miss(misses)
    played.match(10)
    assert (played.outcome, played.score, coins(played)) == ("won", score, earned)


def test_coins_round_down():
    played = Table()
    played.match(3)
    assert (played.score, coins(played)) == (99, 49)
