from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from builder.codes import stock_changes
from player.models import Award, Code, Moment, Play, RefusedPrize, Release, Stock
from player.prizes.handing_out import hand_out, take_back
from tests.documents import document
from tests.player.prizes.claims import (
    DAY,
    START,
    change,
    claim,
    enter,
    lucky,
    outcome,
    promotion,
    winner,
    with_codes,
)
from tests.player.rewards import winners
from tests.plays import Visitor

pytestmark = pytest.mark.django_db
FORM = {"lead_form": "before_reward"}


def test_a_win_takes_the_first_prize_that_it_qualifies_for_until_all_are_gone():
    campaign = promotion()
    campaign.prizes.create(name="Pen", quantity=1, position=4)
    campaign.prizes.create(name="Car", quantity=1, position=0, award="draw")
    campaign.prizes.create(name="Bike", quantity=1, position=1, min_score=100)
    campaign.prizes.create(name="Mug", quantity=2, position=2, min_score=99)
    assert [outcome(winner(campaign)) for _ in range(4)] == ["Mug", "Mug", "Pen", "low_score"]
    campaign.prizes.get(name="Bike").delete()
    assert outcome(winner(campaign)) == "none_left"
    assert sorted(campaign.refused_prizes.values_list("cause", flat=True)) == [
        "low_score",
        "none_left",
    ]


def test_a_play_has_one_prize_however_often_it_asks_or_wins():
    campaign = promotion()
    prize = with_codes(campaign.prizes.create(name="Mug", text="Blue", quantity=5), "A", "B")
    visitor = winner(campaign)
    answer = claim(visitor)
    assert answer == {
        "prize": {"name": "Mug", "text": "Blue", "picture": None},
        "code": "A",
        "reference": Award.objects.get().reference,
        "mailed": False,
        "in_draw": False,
    }
    change(campaign, live_release=None)
    assert claim(visitor) == claim(visitor.again().win()) == answer
    prize.refresh_from_db()
    assert (prize.awarded, prize.unused_codes) == (1, 1)


def test_a_prizes_codes_and_the_games_own_are_kept_apart():
    campaign = promotion(reward_code="unique", codes_per_address=1, codes_per_day=1)
    with_codes(campaign.prizes.create(name="Mug", quantity=5), "MUG-1", "MUG-2")
    stock_changes.add(campaign, ["OWN"])
    visitor = winner(campaign)
    assert (claim(visitor)["code"], winners.ask(visitor)) == ("MUG-1", "OWN")
    change(campaign, codes_per_address=None, codes_per_day=None)
    assert winners.claim(winner(campaign))["cause"] == "none_left"
    assert [outcome(winner(campaign)) for _ in range(2)] == ["Mug", "none_left"]
    assert Stock.objects.values_list("unused", "issued").get() == (0, 1)


def test_only_a_win_at_a_game_with_prizes_is_judged(client):
    campaign = promotion()
    assert winner(campaign).report(client, path="prize").status_code == 404
    campaign.prizes.create(name="Mug", quantity=5)
    assert Visitor(campaign.live_release).lose().report(client, path="prize").status_code == 400
    script = Visitor(campaign.live_release)
    script.pace = 1
    assert outcome(script.win()) == "too_fast"


def test_the_caps_and_the_schedule_bind_prizes_and_a_kiosk_has_no_address(clock):
    live = {"kiosk_secret": "s" * 32, "ends_at": START + 2 * DAY}
    campaign = promotion(live, codes_per_address=1, codes_per_day=3)
    campaign.prizes.create(name="Mug", quantity=50)
    assert [outcome(winner(campaign)) for _ in range(2)] == ["Mug", "address_limit"]
    kiosk = {"Pairplay-Kiosk": campaign.kiosk_secret}
    assert [outcome(winner(campaign), headers=kiosk) for _ in range(3)] == [
        "Mug",
        "Mug",
        "daily_cap",
    ]
    clock.shift(DAY)
    assert outcome(winner(campaign)) == "Mug"
    clock.shift(DAY + timedelta(hours=1))
    assert outcome(winner(campaign)) == "closed"


def test_a_win_may_ask_again_once_it_has_an_entry_but_an_old_release_needs_one_too():
    campaign = promotion(**FORM)
    campaign.prizes.create(name="Mug", quantity=5)
    campaign.prizes.create(name="Car", quantity=1, award="draw")
    visitor = winner(campaign)
    assert claim(visitor) == {"prize": None, "cause": "no_entry", "in_draw": False}
    answer = claim(enter(visitor, "ada@example.com"))
    assert (answer["prize"]["name"], answer["in_draw"]) == ("Mug", True)
    assert Award.objects.get().person == campaign.tickets.get().person
    assert not RefusedPrize.objects.exists()
    formless = Release.objects.create(campaign=campaign, number=2, document=document())
    assert outcome(Visitor(formless).win()) == "no_entry"


def test_a_round_past_the_entrys_last_earns_neither_a_prize_nor_a_code():
    campaign = promotion({"rounds_per_entry": 1}, lead_form="before_play", reward_code="unique")
    campaign.prizes.create(name="Mug", quantity=5)
    stock_changes.add(campaign, ["OWN"])
    second = enter(Visitor(campaign.live_release), "ada@example.com").again().win()
    assert outcome(second) == winners.claim(second)["cause"] == "no_entry"


def test_a_crowd_takes_only_the_moments_that_have_passed_and_they_carry_over(clock):
    campaign, _ = lucky()
    clock.shift(60)
    passed = Moment.objects.filter(at__lte=START + timedelta(seconds=60)).count()
    assert [outcome(winner(campaign)) for _ in range(10)].count("Bike") == passed
    clock.move_to(START + 3 * DAY - timedelta(microseconds=1), tick=False)
    outcomes = [outcome(winner(campaign)) for _ in range(7)]
    assert outcomes == ["Bike"] * (6 - passed) + ["no_luck"] * (1 + passed)


def test_an_entry_has_one_try_from_the_very_moment_on(clock):
    campaign, prize = lucky()
    first = prize.moments.earliest("at").at
    clock.move_to(first - timedelta(microseconds=1), tick=False)
    early = winner(campaign)
    assert outcome(early) == "no_luck"
    clock.move_to(first, tick=False)
    assert [outcome(each) for each in (early, early.again().win(), early)] == [
        "no_luck",
        "tried",
        "no_luck",
    ]
    assert outcome(winner(campaign)) == "Bike"


def test_no_moment_is_spent_on_a_prize_without_codes_or_on_a_win_that_waited(clock):
    campaign, prize = lucky(live={"kiosk_secret": "s" * 32}, **FORM, lead_skippable=True)
    campaign.prizes.create(name="Pen", quantity=5, position=1)
    clock.shift(DAY)
    waited = {"headers": {"Pairplay-Kiosk": "s" * 32}, "happened_at": 1000, "sent_at": 9000}
    assert outcome(winner(campaign), **waited) == "no_entry"  # nobody could be given it
    assert outcome(winner(campaign, "ada@example.com"), **waited) == "Pen"
    with_codes(prize)
    assert outcome(winner(campaign)) == "Pen"
    assert not Moment.objects.filter(taken=True).exists()


def test_an_award_that_is_cut_short_leaves_nothing_and_is_made_on_the_next_call(clock):
    campaign, prize = lucky(codes_per_address=1)
    with_codes(prize, "A")
    clock.shift(DAY)
    visitor = winner(campaign)

    def die_at_the_last_write(execute, sql, *rest):
        if sql.startswith('DELETE FROM "player_refusedprize"'):
            raise RuntimeError
        return execute(sql, *rest)

    with connection.execute_wrapper(die_at_the_last_write), pytest.raises(RuntimeError):
        claim(visitor)
    assert (Award.objects.count(), Moment.objects.filter(taken=True).count()) == (0, 0)
    assert claim(visitor)["code"] == "A"


def test_cleaning_up_plays_frees_no_prize_and_disqualifying_frees_one_but_not_its_code():
    campaign = promotion()
    prize = with_codes(campaign.prizes.create(name="Mug", quantity=1), "A", "B")
    claim(winner(campaign))
    Play.objects.all().delete()
    assert outcome(winner(campaign)) == "none_left"
    given = Award.objects.get()
    take_back(given)
    take_back(given)
    prize.refresh_from_db()
    assert prize.awarded == 0
    assert hand_out(prize, None, "", drawn=True).code == Code.objects.get(text="B")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's query plans.")
def test_an_award_scans_and_sorts_no_table_that_grows(clock):
    campaign, prize = lucky(live={"entries_per_person": 1}, **FORM)
    with_codes(prize, "A")
    clock.shift(DAY)
    visitor = winner(campaign, "ada@example.com")
    with CaptureQueriesContext(connection) as queries:
        assert outcome(visitor) == "Bike"
    growing = [f'FROM "player_{name}"' for name in ("award", "code", "moment", "ticket", "lead")]
    reads = [q["sql"] for q in queries if any(table in q["sql"] for table in growing)]
    plans = [
        row[-1] for sql in reads for row in connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}")
    ]
    assert len(plans) > 5
    assert not [
        plan
        for plan in plans
        if plan.startswith("SCAN") or plan.endswith(("(campaign_id=?)", "(prize_id=?)"))
    ]
