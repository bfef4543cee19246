"""The settings for entries apply on saving, wherever a game is written."""

from builder.games.changes.settings import live_changes
from builder.games.drafts import Draft
from builder.games.models import Game
from player.models.campaign import ENTRY_SETTINGS
from tests.builder.tabs.test_games import form_of
from tests.staff import admin_url, api_as

ADDRESS = "/api/v1/games/spring-drop/"
SET = dict(zip(ENTRY_SETTINGS, [2, "campaign", 3, True, True, True, 45], strict=True))


def settings_of(game):
    return Game.objects.values(*SET).get(pk=game.pk)


def test_a_file_sets_them_and_a_file_without_them_and_a_duplicate_keep_them(folder):
    plain = folder.draft()
    folder.draft(**SET)
    game = folder.draft()
    assert settings_of(game) == settings_of(Draft.of(game).duplicate("Copy").save()) == SET
    listed = live_changes(plain, game)
    assert (len(listed), "no limit" in str(listed[0])) == (len(SET), True)


def test_the_api_takes_them_from_a_publisher_within_their_ranges_and_from_no_variant(folder):
    game, publisher = folder.publish(lead_form="before_play"), api_as("Publisher")
    assert "Only a publisher" in api_as("Editor").patch(ADDRESS, SET, format="json").text
    bad = {"entries_per_person": 0, "entries_period": "week", "rounds_per_entry": 1001}
    assert publisher.patch(ADDRESS, bad, format="json").json().keys() == bad.keys()
    for name, value in SET.items():
        variants = [{"id": "b", "weight": 50, "changes": {name: value}}]
        refused = publisher.patch(ADDRESS, {"variants": variants}, format="json")
        assert (refused.status_code, name in refused.text) == (400, True)
    assert publisher.patch(ADDRESS, SET, format="json").json().items() >= SET.items()
    assert settings_of(game) == SET


def test_the_editor_saves_them_with_no_new_release(folder, publisher):
    game = folder.publish(lead_form="before_play")
    publisher.post(admin_url(game, "change"), form_of(game) | SET)
    assert (settings_of(game), game.releases.count()) == (SET, 1)
