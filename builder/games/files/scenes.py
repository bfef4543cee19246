"""The scenes of game.json, with their layers. The editor's `design` input has the same shape."""

import difflib
import re
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError as ModelError
from rest_framework import serializers

from builder.games.drafts import Draft
from builder.games.files.layer_naming import LayerNaming, about_layer
from builder.games.files.strict import Items, PartSerializer, StrictSerializer
from builder.games.models import Layer, Scene
from builder.games.models.layer import MAX_ID, MAX_LAYERS, layer_defaults
from builder.games.models.scene import (
    BOARD,
    LABELS,
    LIMIT,
    MAX_OWN_SCENES,
    ONLY_LAYERS,
    OWN_KEY,
    RESERVED_KEYS,
    TOO_MANY_SCENES,
)

Errors = dict[Any, Any]


class LayerSerializer(LayerNaming, PartSerializer):
    """One thing on a scene. An answer leaves out what is at its default. Lengths are in % of the
    frame's shorter side."""

    layer_named_by = "id"

    id = serializers.SlugField(source="uid", max_length=MAX_ID, help_text="Unique in its scene.")

    class Meta:
        model = Layer
        fields = ["id", "type", "portrait", *layer_defaults()]

    def validate(self, attrs: dict[str, Any]) -> Layer:
        layer = Layer(**attrs)
        layer.clean()
        return layer

    def to_representation(self, layer: Layer) -> dict[str, Any]:
        values = layer.stated()
        if layer.image:
            values["image"] = self.context["assets"].name(layer.image)
        return values


def _layers_field() -> Items:
    return Items(LayerSerializer(), MAX_LAYERS, "A scene can have {} layers at most.")


class BoardSceneSerializer(StrictSerializer):
    """The scene in which the game is played."""

    layers = _layers_field()


class LimitSceneSerializer(StrictSerializer):
    """The scene for someone with no entries left. Its texts may hold {headline}, {text} and
    {time}."""

    layers = _layers_field()


class SceneSerializer(PartSerializer):
    layers = _layers_field()

    class Meta:
        model = Scene
        fields = ["headline", "text", "image", "button", "layers"]


class OwnSceneSerializer(SceneSerializer):
    """A scene of the game's own. One with no outcome is opened by a button, and leads back."""

    outcome = serializers.ChoiceField(
        Scene.Outcome.values, required=False, allow_blank=True, allow_null=True
    )

    class Meta(SceneSerializer.Meta):
        fields = ["title", "outcome", *SceneSerializer.Meta.fields]


class ScenesSerializer(serializers.Serializer[Any]):
    """The built-in scenes, and the game's own under any other key. Null removes one of those."""

    def get_fields(self) -> dict[str, Any]:
        scenes = {kind: SceneSerializer(required=False) for kind in Scene.Kind.values}
        return scenes | {
            BOARD: BoardSceneSerializer(required=False),
            LIMIT: LimitSceneSerializer(required=False),
        }

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, dict):
            raise serializers.ValidationError(['Give an object, like {"end_card": {}}.'])
        self.context["assets"].expect(list(_pictures_named(data)))
        own = [key for key in data if key not in self.fields and data[key] is not None]
        if len(own) > MAX_OWN_SCENES:
            raise serializers.ValidationError([TOO_MANY_SCENES])
        readers: dict[str, Any] = dict.fromkeys(own, self._own_scene())
        readers |= {key: reader for key, reader in self.fields.items() if key in data}
        scenes, errors = {}, {}
        for key, reader in readers.items():
            try:
                if key in own:
                    check_key(key, data[key])
                scenes[key] = reader.run_validation(data[key])
            except serializers.ValidationError as error:
                errors[key[:60]] = error.detail
        if errors:
            raise serializers.ValidationError(errors)
        return scenes

    def to_representation(self, draft: Draft) -> dict[str, Any]:
        own_scene = self._own_scene()
        scenes = {}
        for key, scene in draft.scenes.items():
            writer: Any = own_scene if scene.is_own else self.fields[key]
            values = {name: getattr(scene, name, None) for name in writer.fields}
            values |= {"layers": draft.layers.get(key, []), "outcome": scene.outcome or None}
            scenes[key] = writer.to_representation(values)
        for key in ONLY_LAYERS:
            if layers := draft.layers.get(key):
                scenes[key] = self.fields[key].to_representation({"layers": layers})
        return scenes

    def _own_scene(self) -> OwnSceneSerializer:
        serializer = OwnSceneSerializer()
        serializer.bind("own", self)
        return serializer


def check_key(key: str, scene: object) -> None:
    """Refuses a key that no scene may have, and one that looks like a slip of the finger."""
    close = difflib.get_close_matches(key[:60].lower(), LABELS.keys() - {LIMIT}, n=1, cutoff=0.8)
    is_meant = isinstance(scene, dict) and ("outcome" in scene or "title" in scene)
    if close and not is_meant:
        message = f"There is no such scene. Use “{close[0]}”, or give your own scene a title."
    elif key in RESERVED_KEYS:
        message = f"The key “{key}” is taken by a built-in screen. Choose another."
    elif not re.fullmatch(OWN_KEY, key):
        message = "A scene's key is up to 30 small letters, digits and _, with a letter first."
    else:
        return
    raise serializers.ValidationError([message])


def _pictures_named(scenes: dict[str, Any]) -> Iterator[str]:
    for scene in scenes.values():
        layers = scene.get("layers") if isinstance(scene, dict) else None
        for part in [scene, *(layers[:MAX_LAYERS] if isinstance(layers, list) else [])]:
            if isinstance(part, dict) and isinstance(part.get("image"), str):
                yield part["image"]


def apply_scenes(draft: Draft, scenes: dict[str, dict[str, Any]]) -> Errors:
    """Writes validated scenes into a draft, and returns what is wrong among them, by key."""
    errors: Errors = {}
    for key, values in scenes.items():
        if layers := values.pop("layers", []):
            draft.layers[key] = layers
        if key in ONLY_LAYERS:
            continue
        scene = draft.scenes.setdefault(key, Scene(kind=key))
        for name, value in values.items():
            setattr(scene, name, value or "" if name == "outcome" else value)
        try:
            scene.clean()
        except ModelError as error:
            errors[key] = error.message_dict
    for key, layers in draft.layers.items():
        found = {n: layer_misfit(draft, key, layer, layers[:n]) for n, layer in enumerate(layers)}
        if wrong := {n: misfit for n, misfit in found.items() if misfit}:
            errors.setdefault(key, {})["layers"] = wrong
    return errors


def layer_misfit(draft: Draft, key: str, layer: Layer, below: list[Layer]) -> Errors:
    """Says what is wrong with a layer that is sound by itself."""
    wrong = {}
    if any(other.uid == layer.uid for other in below):
        wrong["id"] = "Another layer in this scene has this id. Rename one."
    if layer.type == "board" and key != BOARD:
        wrong["type"] = f"The board can only lie in the scene “{BOARD}”. Remove it here."
    elif layer.type == "board" and any(other.type == "board" for other in below):
        wrong["type"] = "This scene has a board already. Remove one."
    if layer.type == "button" and layer.action == "scene":
        free = [key for key, scene in draft.scenes.items() if scene.is_own and not scene.outcome]
        if layer.scene not in free:
            cure = f"Use one of: {', '.join(free)}." if free else "Add one first."
            wrong["scene"] = f"A button opens one of the game's own scenes with no outcome. {cure}"
    return {name: [about_layer(layer.uid, message)] for name, message in wrong.items()}
