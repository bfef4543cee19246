import pytest
from django.core.exceptions import FieldError

from player.models import Release
from player.releases.upgrades import upgrade
from tests.documents import document, live_campaign


def test_a_release_older_than_a_setting_takes_its_default(db, client):
    campaign = live_campaign()
    old = {name: value for name, value in document().items() if name not in ("tile_size", "words")}
    Release.objects.update(document=old)

    read = Release.objects.get().document

    assert (read["tile_size"], read["words"]) == (50, {})
    assert "--tile-size:0.5;" in client.get(campaign.get_absolute_url()).text


def test_an_upgrade_keeps_what_is_stored_and_can_be_repeated():
    stored = document(tile_size=20, starting_moves=None)
    before = dict(stored)

    once = upgrade(stored)

    assert stored == before
    assert once.items() >= stored.items()
    assert upgrade(once) == once


def test_no_query_can_look_inside_a_release():
    with pytest.raises(FieldError, match="Read it whole"):
        Release.objects.filter(document__reward_code="unique")
