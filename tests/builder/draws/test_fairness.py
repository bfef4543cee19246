from array import array
from collections import Counter
from random import Random

import pytest

from builder.draws.picking import Want, pick
from builder.draws.tickets import Drum

DRAWS = 6000
NEAR = 0.025  # about four standard deviations


def drum_of(people, scores=()):
    return Drum(array("q", range(len(people))), array("q", people), array("q", scores))


def shares(drum, wants, reserves=0):
    """Gives the share of draws in which each place, by its order, went to each ticket."""
    chance, seen = Random(16), Counter()
    for _ in range(DRAWS):
        seen.update(enumerate(each.ticket for each in pick(drum, wants, reserves, chance)))
    return {key: count / DRAWS for key, count in seen.items()}


def test_each_ticket_has_an_equal_chance_and_its_holder_then_leaves_the_drum():
    drum = drum_of([1, 1, 1, 2, 3])
    # A single ticket comes second after person 1 (3/5 × 1/2), or after the other (1/5 × 1/4).
    second = dict(enumerate([0.1, 0.1, 0.1, 0.35, 0.35]))
    expected = {(0, n): 0.2 for n in range(5)} | {(1, n): share for n, share in second.items()}
    assert shares(drum, [Want(range(5), 1)], reserves=1) == pytest.approx(expected, abs=NEAR)


def test_a_least_score_on_one_prize_does_not_tilt_the_next():
    drum = drum_of([1, 2, 3], scores=[100, 101, 99])
    expected = {(0, 0): 0.5, (0, 1): 0.5, (1, 0): 0.25, (1, 1): 0.25, (1, 2): 0.5}
    wants = [Want(drum.reaching(100), 1), Want(drum.reaching(None), 1)]
    assert shares(drum, wants) == pytest.approx(expected, abs=NEAR)


def test_a_few_people_with_many_tickets_each_win_once():
    drum = drum_of([1] * 20_000 + [2, 3])
    picks = pick(drum, [Want(drum.reaching(None), 10)], 5, Random(16))
    assert sorted(drum.people[each.ticket] for each in picks) == [1, 2, 3]
