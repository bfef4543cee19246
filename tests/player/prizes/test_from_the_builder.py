"""A schedule that is changed by any route moves the moments, and the marketer sees refusals."""

import pytest

from builder.games.models import Game
from player.models import Moment
from tests.builder.tabs.test_games import form_of
from tests.builder.tabs.test_publishing import import_over, inputs_of, send
from tests.player.prizes.claims import DAY, START, outcome, winner
from tests.staff import admin_url, api_as

ADDRESS = "/api/v1/games/spring-drop/"
SOONER = START + 4 * DAY


@pytest.fixture
def game(clock, folder):
    game = folder.publish(ends_at=(START + 24 * DAY).isoformat())
    game.prizes.create(name="Bike", award="moments", quantity=48)
    return Game.objects.whole().get()


def in_the_editor(client, game, folder):
    client.post(admin_url(game, "change"), form_of(game) | {"ends_at": f"{SOONER:%Y-%m-%dT%H:%M}"})


def by_the_api(client, game, folder):
    api_as("Publisher").patch(ADDRESS, {"ends_at": SOONER.isoformat()})


def by_a_file(client, game, folder):
    question = import_over(client, folder, ends_at=SOONER.isoformat())
    send(client, "replace", inputs_of(question) | {"with_live": ""})


@pytest.mark.parametrize("end_sooner", [in_the_editor, by_the_api, by_a_file])
def test_an_earlier_end_draws_the_moments_in(
    game, admin_client, folder, end_sooner, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        end_sooner(admin_client, game, folder)
    assert Moment.objects.filter(at__lt=SOONER).count() == Moment.objects.count() == 48
    assert Game.objects.get().has_prizes


def test_wins_without_a_prize_are_counted_once_a_play(game, admin_client):
    visitor = winner(game)
    for each in (visitor, visitor, visitor.again().win(), winner(game)):
        outcome(each)
    counts = api_as("Analyst").get(f"{ADDRESS}prize-refusals/").json()
    assert [each for each in counts if each["total"]] == [
        {"cause": "no_luck", "today": 1, "total": 1},
        {"cause": "tried", "today": 1, "total": 1},
    ]
    assert "No secret moment was waiting" in admin_client.get(admin_url(game, "prizes")).text
