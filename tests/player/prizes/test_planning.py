from collections import Counter

import pytest
from django.db import connection
from django.utils import timezone

from player.models import Campaign, Moment, Release
from player.prizes.planning import replan, waiting
from tests.documents import document
from tests.player.prizes.claims import DAY, START, change, lucky, outcome, promotion, winner

pytestmark = pytest.mark.django_db


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


def to_come():
    """Counts the future moments by the day of the campaign."""
    times = Moment.objects.filter(at__gt=timezone.now()).values_list("at", flat=True)
    return Counter((at - START).days for at in times)


def plan():
    return list(Moment.objects.order_by("at").values_list("at", "taken"))


@pytest.fixture
def halfway(clock):
    """Twelve of 24 days are over, 24 of 48 moments have passed, and 4 of those are taken."""
    campaign, prize = lucky()
    clock.shift(12 * DAY)
    assert [outcome(winner(campaign)) for _ in range(4)] == ["Bike"] * 4
    return campaign, prize


@pytest.mark.parametrize(
    ("quantity", "left_waiting", "daily"), [(60, 20, 3), (36, 20, 1), (10, 6, 0), (2, 0, 0)]
)
def test_a_new_stock_keeps_the_awards_and_spreads_the_rest(halfway, quantity, left_waiting, daily):
    campaign, prize = halfway
    change(prize, quantity=quantity)
    assert (campaign.awards.count(), waiting(prize)) == (4, left_waiting)
    assert to_come() == Counter(dict.fromkeys(range(12, 24), daily))


def test_new_hours_and_a_new_zone_move_only_what_is_to_come(halfway, committed):
    campaign, prize = halfway
    passed = plan()[:24]
    change(prize, from_hour=18, to_hour=19)
    with committed():
        change(campaign, time_zone="Asia/Tokyo")
    assert plan()[:24] == passed
    assert [at.hour for at, _ in plan()[24:]] == [9] * 24


def test_a_postponed_start_spreads_what_was_waiting_too(halfway, committed):
    with committed():
        change(halfway[0], starts_at=START + 13 * DAY)
    assert to_come() == dict.fromkeys(range(13, 24), 4)


def test_another_way_of_awarding_drops_the_moments_and_going_back_repeats_none(halfway):
    _, prize = halfway
    change(prize, award="every_win")
    assert (waiting(prize), to_come()) == (0, {})
    change(prize, award="moments")
    assert (waiting(prize), to_come().total()) == (0, 44)


def test_a_repeated_or_unrelated_save_moves_nothing(halfway, committed):
    campaign, prize = halfway
    before = plan()
    with committed():
        change(campaign, name="Renamed")
        change(prize, name="Tandem", min_score=5)
    replan(campaign)
    assert plan() == before


def test_a_replan_that_is_cut_short_is_made_up_for_by_the_next_win(halfway):
    campaign, _ = halfway
    before = plan()
    Campaign.objects.update(ends_at=START + 18 * DAY)

    def die_among_the_moments(execute, sql, *rest):
        if sql.startswith('INSERT INTO "player_moment"'):
            raise RuntimeError
        return execute(sql, *rest)

    with connection.execute_wrapper(die_among_the_moments), pytest.raises(RuntimeError):
        replan(campaign)
    assert plan() == before
    assert outcome(winner(campaign)) == "Bike"
    assert to_come() == dict.fromkeys(range(12, 18), 4)


def test_no_moments_pile_up_before_a_game_is_first_published(clock, committed):
    campaign = Campaign.objects.create(slug="late", starts_at=START, ends_at=START + 24 * DAY)
    prize = campaign.prizes.create(name="Bike", award="moments", quantity=48)
    clock.shift(12 * DAY)
    with committed():
        Release.objects.create(campaign=campaign, number=1, document=document())
    assert (waiting(prize), to_come()) == (0, dict.fromkeys(range(12, 24), 4))


def test_a_game_knows_whether_it_has_prizes():
    prize = promotion().prizes.create(name="Mug", quantity=1)
    assert Campaign.objects.get().has_prizes
    prize.delete()
    assert not Campaign.objects.get().has_prizes
