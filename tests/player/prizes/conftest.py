import pytest

from tests.player.prizes.claims import START


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(START, tick=False)
    return time_machine
