"""Layers, own scenes and actions, in game files."""

import io
import json
import zipfile

import pytest
from django.core.management import CommandError

from builder.assets.models import Font, Picture
from builder.games.changes import state_of
from builder.games.drafts import Draft
from builder.games.files.exporting import export_game
from builder.games.files.folders import GameFolder
from builder.games.files.importing import MAX_JSON_BYTES, import_game
from builder.games.freezing import freeze
from builder.games.models import Game, Layer
from builder.games.models.layer import layer_defaults
from builder.games.presets import PRESETS
from builder.games.publishing import publish
from tests.builder.assets.letters import typeface
from tests.builder.assets.tones import wav
from tests.builder.games.designs import STYLE, design, fullest_scenes, layer


def game_json(exported):
    return json.loads(zipfile.ZipFile(io.BytesIO(exported)).read("game.json"))


def imported(exported):
    return import_game(GameFolder.zipped(io.BytesIO(exported)))


def refusal(folder, **settings):
    with pytest.raises(CommandError) as raised:
        folder.draft(**settings)
    assert not Game.objects.exists()
    return str(raised.value)


def test_a_design_moves_whole_to_a_server_that_has_none_of_its_files(folder):
    (folder.path / "heading.ttf").write_bytes(typeface())
    game = folder.draft(heading_font="heading.ttf", **design())
    exported, frozen = export_game(game), freeze(Draft.of(game))
    for model in (Game, Picture, Font):
        model.objects.all().delete()

    moved = imported(exported)
    written = game_json(export_game(moved))
    assert written == game_json(exported)
    hero, more, _ = written["scenes"]["end_card"]["layers"]
    assert more == layer("more", "button", text="Grüezi <b>", image=hero["image"], **STYLE)
    assert more.keys() >= layer_defaults().keys()
    assert written["scenes"]["rules"]["title"] == "How to play"
    refrozen = freeze(Draft.of(moved))
    assert refrozen["heading_font"] == frozen["heading_font"] != []
    assert (refrozen["triggers"], refrozen["outcomes"]) == (frozen["triggers"], {"gold": "won"})
    assert refrozen["layers"]["end_card"][0]["image"]["file"].startswith("pictures/")


def test_importing_a_design_again_changes_nothing_and_a_plain_file_removes_it(folder):
    game = folder.publish(**design())
    assert state_of(imported(export_game(game))).key == "live"
    assert state_of(folder.draft(**design())).key == "live"
    assert Layer.objects.count() == 5
    plain = folder.draft()
    assert (Layer.objects.count(), plain.scenes.count(), state_of(plain).key) == (0, 5, "changed")


def test_the_largest_design_exports_to_a_file_that_can_be_imported(folder):
    game = folder.draft(scenes=fullest_scenes(image="violet.png", **STYLE))
    game.layers.update(text="я" * 300, alt="я" * 200)
    exported = export_game(Game.objects.whole().get())
    indented = json.dumps(game_json(exported), indent=2, ensure_ascii=False)
    assert len(indented.encode()) > MAX_JSON_BYTES
    assert imported(exported).layers.count() == 520


@pytest.mark.parametrize("preset", PRESETS)
def test_any_preset_takes_a_design_and_keeps_its_own_words(folder, preset):
    plain = freeze(Draft.of(folder.draft(preset=preset)))
    designed = freeze(Draft.of(folder.draft(preset=preset, **design())))
    assert designed["scenes"]["end_card"] == plain["scenes"]["end_card"]
    assert (plain["layers"], set(designed["layers"])) == ({}, {"game", "end_card", "rules"})


def test_a_silent_game_ships_only_the_uploaded_sound_that_an_action_plays(folder):
    (folder.path / "ding.wav").write_bytes(wav())
    game = folder.draft(sound=False, sound_gain="ding.wav", sound_flip="ding.wav", **design())
    frozen = freeze(Draft.of(game))
    assert (frozen["sound_gain"], frozen["sound_flip"]) == (game.sound_gain.audio(), None)


def test_a_plain_game_exports_none_of_the_studios_names(folder):
    written = json.dumps(game_json(export_game(folder.draft())))
    names = ["layers", "actions", "only_if", "outcome", "heading_font", "game"]
    assert [name for name in names if f'"{name}"' in written] == []


def test_a_release_from_before_layers_has_no_unpublished_changes(folder):
    game = folder.publish()
    older = game.live_release.document
    del older["layers"], older["outcomes"], older["heading_font"]
    assert not any({"actions", "only_if"} & trigger.keys() for trigger in older["triggers"])
    game.releases.update(document=older)
    game = Game.objects.get()
    assert (state_of(game).key, publish(game).number) == ("live", 1)


@pytest.mark.parametrize(
    ("wrong", "field", "message"),
    [
        ({"type": "video"}, "type", "“video” is not one of: text, picture"),
        ({"type": "board"}, "type", "The board can only lie in the scene “game”"),
        ({"type": "picture"}, "image", "Give it a picture"),
        ({"image": "gone.png"}, "image", "There is no “gone.png”"),
        ({"portrait": [1, 2, 3]}, "portrait", "Give four numbers"),
        ({"landscape": [0, 0, float("nan"), 5]}, "landscape", "Use a width from 0.1 to 300"),
        ({"opacity": 50}, "opacity", "Use a number from 0 to 1"),
        ({"rotation": float("nan")}, "rotation", ""),
        ({"fill": "red;background:url(x)"}, "fill", "Use a hex colour"),
        ({"color": "#fff"}, "color", "There is no such setting. Use “colour”"),
        ({"text": "x" * 301}, "text", "Ensure this field has no more than 300"),
        ({"type": "button", "action": "scene", "scene": "gone"}, "scene", "A button opens one"),
        ({"id": "first"}, "id", "Another layer in this scene has this id"),
    ],
)
def test_a_wrong_layer_is_named_with_its_scene_and_field(folder, wrong, field, message):
    layers = [layer("first"), layer() | wrong]
    expected = f"scenes.retry.layers.1.{field}: Layer “{layers[1]['id']}”: {message}"
    assert expected in refusal(folder, scenes={"retry": {"layers": layers}})


@pytest.mark.parametrize(
    ("scenes", "message"),
    [
        ({"endcard": {}}, "scenes.endcard: There is no such scene. Use “end_card”"),
        ({"lead": {"title": "Form"}}, "scenes.lead: The key “lead” is taken"),
        ({"Gold card": {}}, "scenes.Gold card: A scene's key is up to 30 small letters"),
        ({"gold": {"outcome": "win"}}, "scenes.gold.outcome: “win” is not one of: won, lost"),
        ({"game": {"headline": "Hi"}}, "scenes.game.headline: There is no such setting"),
        ({f"own_{n}": {} for n in range(7)}, "scenes: A game can have 6 scenes of its own"),
        ({"game": {"layers": [{}] * 41}}, "scenes.game.layers: A scene can have 40 layers"),
    ],
)
def test_a_wrong_scene_is_named(folder, scenes, message):
    assert message in refusal(folder, scenes=scenes)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"actions": [{"type": "jump"}]}, "actions.0.type: “jump” is not one of: show, hide"),
        ({"actions": [{"type": "show"}]}, "actions.0.layer: The action “show” needs this"),
        ({"actions": [{"type": "confetti", "amount": 1}]}, "actions.0.amount: The action"),
        (
            {"actions": [{"type": "show", "layer": "nice", "seconds": 0}]},
            "actions.0.seconds: Layer “nice”: Use a number from 0.1 to 600",
        ),
        ({"actions": [{"type": "confetti"}] * 9}, "actions: A trigger can have 8 actions"),
        ({"only_if": {"variable": "errors"}}, "only_if: Give the condition “at_least”"),
        ({"scene": "rules"}, "scene: “rules” is not one of: end_card, retry, gold"),
        ({"variable": "item", "value": 0}, "value: Give the item's number"),
    ],
)
def test_a_wrong_action_is_named_with_its_trigger_and_field(folder, wrong, message):
    triggers = [{"variable": "matches", "value": 1} | wrong]
    assert f"triggers.0.{message}" in refusal(folder, **design() | {"triggers": triggers})
