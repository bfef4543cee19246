import pytest

from builder.accounts.roles import create_groups
from builder.games.models import Game
from tests.builder.draws.entrants import Draws
from tests.staff import member_of


@pytest.fixture
def game(release):
    return Game.objects.get(pk=release.campaign_id)


@pytest.fixture
def draws(game):
    create_groups()  # a test that commits has emptied the tables
    return Draws(member_of("Publisher", "Lead manager"), game)
