import pytest

from tests.staff import api_as


@pytest.fixture
def game(folder):
    return folder.publish(lead_form="before_reward", lead_name="optional", codes_per_address=None)


@pytest.fixture
def api(db):
    return api_as("Lead manager", "Publisher")
