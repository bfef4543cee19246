import pytest

from tests.leads.forms import publish
from tests.staff import member_of


@pytest.fixture
def release(db):
    return publish()


@pytest.fixture
def manager(db):
    return member_of("Publisher", "Lead manager")


@pytest.fixture
def publisher(db):
    return member_of("Publisher")
