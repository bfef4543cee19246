"""Reads the studio's one input: every scene's layers, and the game's own scenes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from rest_framework.serializers import ValidationError as ShapeError

from builder.games.drafts import Draft
from builder.games.files.assets_by_id import AssetsById
from builder.games.files.scenes import ScenesSerializer, apply_scenes
from builder.games.files.strict import located
from builder.games.models import Scene
from builder.games.models.scene import LABELS, MAX_OWN_SCENES, label_of
from builder.tabs.editor.json_input import JSONInput

EXPIRED = "This upload has expired. Add it again."


class DesignForm(forms.Form):
    """Holds the stored design until a sound one is posted."""

    design = JSONInput()

    def __init__(self, data: Any, stored: Draft) -> None:
        super().__init__(data, initial={"design": lambda: _written(stored)})
        self.stored = stored
        self.scenes = {key: scene for key, scene in stored.scenes.items() if scene.is_own}
        self.layers = stored.layers
        self.mistakes: list[tuple[str, str]] = []  # each a path of game.json, and a message

    def clean_design(self) -> None:
        if (design := self.cleaned_data["design"]) is None:
            return
        built_in = {key: scene for key, scene in self.stored.scenes.items() if not scene.is_own}
        draft = replace(self.stored, scenes=built_in, layers={})
        assets = AssetsById(EXPIRED, [self.stored.game.workspace_id])
        try:
            scenes = ScenesSerializer(context={"assets": assets}).run_validation(design)
            for key in scenes.keys() & built_in.keys():  # their words have inputs of their own
                scenes[key] = {"layers": scenes[key].get("layers", [])}
            errors: Any = apply_scenes(draft, scenes)
        except ShapeError as error:
            errors = error.detail
        if errors:
            self.mistakes = [
                (path, _placed(path, text)) for path, text in located(errors, "scenes")
            ]
            raise forms.ValidationError([message for _, message in self.mistakes])
        self.scenes = {key: scene for key, scene in draft.scenes.items() if scene.is_own}
        self.layers = draft.layers

    def endings(self) -> Iterator[tuple[str, str]]:
        """Lists the own scenes that a trigger may open, each with its title."""
        if self.is_bound and not self.is_valid():
            # A wrong layer must not make a trigger lose its new scene.
            yield from _posted_endings(self.data.get("design", ""))
        else:
            yield from ((key, str(scene)) for key, scene in self.scenes.items() if scene.outcome)


def _written(draft: Draft) -> dict[str, Any]:
    scenes = ScenesSerializer(context={"assets": AssetsById()}).to_representation(draft)
    for key in Scene.Kind.values:
        scenes[key] = {"layers": scenes[key]["layers"]}
    return {"game": {"layers": []}} | scenes


def _posted_endings(posted: str) -> list[tuple[str, str]]:
    try:
        design = JSONInput().clean(posted)
    except forms.ValidationError:
        return []
    most = len(LABELS) + MAX_OWN_SCENES
    scenes = list(design.items())[:most] if isinstance(design, dict) else []
    return [
        (key, str(scene.get("title") or label_of(key)))
        for key, scene in scenes
        if isinstance(scene, dict) and scene.get("outcome")
    ]


def _placed(path: str, message: str) -> str:
    """Starts a message with its scene, and ends it with its field."""
    match path.split("."):
        case [_, key, *_, field] if not field.isdecimal():
            return f"{label_of(key)}, {field}. {message}"
        case [_, key, *_]:
            return f"{label_of(key)}. {message}"
    return message
