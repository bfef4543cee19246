from datetime import timedelta

import pytest
from django.utils import timezone

from player.models import Entry, Leaderboard
from player.rewards import leaderboard, moderation
from player.rewards.leaderboard import Board
from tests.documents import live_campaign
from tests.player.rewards.entries import board, send, won
from tests.plays import Visitor
from tests.threads import at_once

LEVELS = {"level_mode": "list", "levels": [[2, 3], [2, 3]]}


@pytest.fixture
def release(db):
    return live_campaign(leaderboard=True, **LEVELS).live_release


def test_70_seconds_with_3_errors_gives_100(release):
    visitor = Visitor(release).move(False).move(False).move(False).move(True)
    visitor.pace = 15_750
    answer = send(visitor.win(), "Ada")
    assert answer["top"] == [{"name": "Ada", "result": 100_000, "time": 70_000, "errors": 3}]
    assert (answer["rank"], answer["best"]) == (1, answer["top"][0])


def test_a_name_keeps_its_best_for_each_level_whatever_its_case(release):
    send(won(release, 900), "  Straße\u202e \n 7 ")
    assert board(release) == [("Straße 7", 4500)]
    send(won(release, 800), "STRASSE 7")
    assert send(won(release, 1000), "strasse 7")["best"]["result"] == 4000
    send(won(release, 2000, level=2), "Strasse 7")
    assert (board(release), board(release, 2)) == ([("STRASSE 7", 4000)], [("Strasse 7", 10_000)])


def test_on_a_tie_the_earlier_result_leads(release):
    send(won(release, 2000), "Ada")
    ranks = [send(won(release), name)["rank"] for name in ["Bo", "Ada", "Bo"]]
    assert ranks == [1, 2, 1]


def test_a_guest_sees_the_rank_they_would_have_and_stays_off_the_board(release):
    send(won(release, 500), "Ada")
    answer = send(won(release), "  ")
    assert (answer["result"], answer["rank"], answer["best"]) == (5000, 2, None)
    assert Entry.objects.count() == 1


def test_ranks_are_exact_up_to_1000(release):
    many = Leaderboard.objects.create(pk=release.campaign_id)
    place = Board.of(many.pk, release.document, 1)._asdict()
    Entry.objects.bulk_create(
        Entry(**place, name=n, key=n, result=4500 + n, time=0, errors=0)
        for n in [*range(-498, 501), 9000]
    )
    answer = send(won(release), "Ada")
    assert (answer["rank"], len(answer["top"])) == (1000, 10)
    assert send(won(release), "Bo")["rank"] is None


def test_a_round_is_entered_once_under_one_name(release):
    visitor = won(release)
    assert send(visitor, "Ada") == send(visitor, "ada")
    assert send(visitor, "Bo")["error"] == "This round was already entered under another nickname."
    assert leaderboard.reset(Board.of(release.campaign_id, release.document, 1)) == 1
    assert send(visitor, "Ada")["top"] == []


@pytest.mark.parametrize(
    ("flip_speed", "pace", "status"),
    [(0.25, 99, 403), (0.25, 100, 200), (5, 100, 200), (0, 1, 403), (0, 100, 200)],
)
def test_a_round_faster_than_the_flips_is_refused_but_not_a_quick_hand(
    db, flip_speed, pace, status
):
    release = live_campaign(leaderboard=True, flip_speed=flip_speed).live_release
    assert send(won(release, pace), "Ada")["status"] == status
    assert Entry.objects.exists() == (status == 200)


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("a" * 21, "A nickname may have 20 characters at most."),
        (["Ada"], "name must be text."),
        ("\u3164", "A nickname needs a letter, a digit or a symbol that shows."),
        ("ru\ufe0fd\u200de", "That nickname is not allowed. Choose another."),
        ("xXＲＵＤＥXx", "That nickname is not allowed. Choose another."),
    ],
)
def test_a_bad_name_is_refused_and_the_round_can_take_another(release, name, error):
    moderation.block(release.campaign_id, ["rude"])
    visitor = won(release)
    assert send(visitor, name)["error"] == error
    assert send(visitor, "Ada\0\ud800")["best"]["name"] == "Ada"


def test_only_a_win_of_a_current_ranked_release_is_entered(release):
    assert send(Visitor(release).lose(), "A")["error"] == "Only a round that was won has a result."
    plain = live_campaign("plain").live_release
    assert send(won(plain), "Ada")["error"] == "This game has no leaderboard."
    release.replaced_at = timezone.now() - timedelta(minutes=61)
    release.save()
    assert send(won(release), "Ada")["error"] == "This game takes no more entries."
    assert board(release) == []


@pytest.mark.parametrize("name", ["Ada", ""])
def test_an_unpublished_game_gives_no_rank(release, name):
    visitor, campaign = won(release), release.campaign
    campaign.live_release = None
    campaign.save()
    assert send(visitor, name)["status"] == 410
    assert not Entry.objects.exists()


@pytest.mark.parametrize("name", ["علی\u200cرضا", "👩\u200d💻"])
def test_joiners_are_kept_and_the_entry_from_when_they_were_dropped_is_the_same_name(release, name):
    old = name.replace("\u200c", "").replace("\u200d", "")
    Leaderboard.objects.create(pk=release.campaign_id).entries.create(
        level=1, name=old, key=old, result=9000, time=9000, errors=0
    )
    send(won(release), name)
    assert board(release) == [(name, 5000)]
    assert moderation.set_hidden(release.campaign_id, name, True)


def test_a_hidden_name_stays_hidden_when_it_improves_or_moves_up_a_level(release):
    send(won(release), "Ada")
    moderation.set_hidden(release.campaign_id, "ADA", True)
    assert send(won(release, 500), "Ada")["top"] == []
    assert send(won(release, level=2), "Ada")["top"] == []
    moderation.set_hidden(release.campaign_id, "Ada", False)
    assert board(release) == [("Ada", 2500)]


def test_results_that_arrive_together_leave_the_better(transactional_db):
    release = live_campaign(leaderboard=True).live_release
    visitors = [won(release, pace) for pace in [900, 400, 800, 300, 700, 600, 500, 1000] * 2]
    assert set(at_once(lambda visitor: send(visitor, "Ada")["status"], visitors)) == {200}
    assert board(release) == [("Ada", 1500)]
