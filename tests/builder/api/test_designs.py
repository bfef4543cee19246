"""Layers, own scenes and actions, through the API."""

import pytest

from builder.games.models import Layer
from tests.builder.games.designs import design, fullest_scenes, layer
from tests.folders import COLOURS

GAME = "/api/v1/games/spring-drop/"


@pytest.fixture
def before(api, folder):
    folder.publish(**design())
    return api.get(GAME).json()


def test_a_design_is_read_as_it_was_written_and_can_be_written_back(api, before):
    written = design(api.picture(COLOURS["Violet"]))
    for key, scene in written["scenes"].items():
        assert before["scenes"][key].items() >= scene.items()
    for read, trigger in zip(before["triggers"], written["triggers"], strict=True):
        assert read.items() >= trigger.items()
    after = api.put(GAME, before).json()
    assert {name for name in before if before[name] != after[name]} == {"revision", "updated_at"}


@pytest.mark.parametrize("change", [{"tiles": 4}, {"preset": "ranked"}])
def test_a_patch_of_something_else_keeps_the_design(api, before, change):
    after = api.patch(GAME, change).json()
    assert (after["scenes"], after["triggers"]) == (before["scenes"], before["triggers"])


def test_a_patch_merges_scenes_replaces_layers_and_removes_a_null_scene(api, before):
    change = {"end_card": {"layers": [layer()]}, "gold": {"text": "Wow"}, "rules": None}
    after = api.patch(GAME, {"scenes": change}).json()
    expected = before["scenes"]
    expected["end_card"]["layers"], expected["gold"]["text"] = [layer()], "Wow"
    del expected["rules"]
    assert (after["scenes"], after["state"]) == (expected, "changed")


def test_a_scene_that_a_trigger_or_a_button_opens_cannot_be_removed(api, before):
    by_trigger = api.patch(GAME, {"scenes": {"gold": None}}).json()
    assert "“gold” is not one of" in by_trigger["triggers"]["2"]["scene"][0]
    by_button = api.patch(GAME, {"scenes": {"rules": None}}).json()
    assert "Layer “more”" in by_button["scenes"]["end_card"]["layers"]["1"]["scene"][0]
    assert api.get(GAME).json() == before


def test_a_wrong_layer_is_found_by_its_scene_position_and_field(api, before):
    layers = [layer("fine"), layer(image="0" * 32)]
    answer = api.patch(GAME, {"scenes": {"gold": {"layers": layers}}})
    [message] = answer.json()["scenes"]["gold"]["layers"]["1"]["image"]
    assert answer.status_code == 400
    assert message.startswith("Layer “hero”: No picture has this id.")


@pytest.mark.parametrize(
    ("part", "limit"),
    [
        ({"scenes": {"game": {"layers": [{}] * 100_000}}}, "40 layers"),
        ({"scenes": {f"s{n}": {} for n in range(50_000)}}, "6 scenes of its own"),
        ({"triggers": [{"value": 1, "actions": [{}] * 100_000}]}, "8 actions"),
    ],
)
def test_far_too_many_parts_get_one_message_and_none_is_read(api, part, limit):
    answer = api.post("/api/v1/games/", {"name": "Huge", **part})
    assert (answer.status_code, limit in answer.text) == (400, True)
    assert len(answer.content) < 200


def test_the_fullest_design_is_saved_in_few_queries(api, folder, django_assert_max_num_queries):
    folder.draft()
    scenes = fullest_scenes(type="picture", image=api.picture("#123456"))
    with django_assert_max_num_queries(80):  # SQLite inserts the layers in about 20 batches
        assert api.patch(GAME, {"scenes": scenes}).status_code == 200
    assert Layer.objects.count() == 520


def test_the_description_has_layers_own_scenes_and_their_limits(api):
    shapes = api.get("/api/schema/?format=json").json()["components"]["schemas"]
    assert shapes["Scenes"]["additionalProperties"] == {"$ref": "#/components/schemas/OwnScene"}
    assert shapes["OwnScene"]["properties"]["layers"]["maxItems"] == 40
    assert shapes["Trigger"]["properties"]["actions"]["maxItems"] == 8
    assert set(shapes["LayerRequest"]["required"]) == {"id", "type", "portrait"}
    assert shapes["Layer"]["properties"]["portrait"]["items"] == {"type": "number"}
