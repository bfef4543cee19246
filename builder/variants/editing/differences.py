"""Lists how a variant differs from the game, in pieces that can each be taken back.

Drafts are compared and not releases, so a change that no visitor would meet yet is listed too.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from builder.assets.holdings import name_as_in
from builder.assets.models import Font, Picture, Sound
from builder.games.changes.change import Change, Part, Value, label_of, picture, value_of, words
from builder.games.changes.layers import layer_changes
from builder.games.changes.scenes import FIELDS, ROLES
from builder.games.changes.settings import WHEN_EMPTY
from builder.games.changes.triggers import trigger_changes
from builder.games.drafts import Draft
from builder.games.freezing import CARD, freeze
from builder.games.models import Item, Layer, Scene
from builder.games.models import scene as scenes
from builder.games.models.game import DRAFT_FIELDS
from player.page.words import WORDS

ITEM_LABELS = {
    "image": "picture",
    "text": "text",
    "second_image": "second picture",
    "second_text": "second text",
    "label": "label",
}
SCENE_FIELDS = [*FIELDS, *map(Scene._meta.get_field, ("title", "outcome"))]


@dataclass(frozen=True)
class Difference:
    path: str  # names it to `taken_back`
    changes: list[Change]
    field: str = ""  # its place in game.json, where the editor has an input for it

    @property
    def place(self) -> str:
        return self.changes[0].place


def differences(game: Draft, variant: Draft) -> list[Difference]:
    kinds = (_items, _settings, _wording, _scenes, _triggers)
    return [each for kind in kinds for each in kind(game, variant) if each.changes]


def _settings(game: Draft, variant: Draft) -> Iterator[Difference]:
    for field in DRAFT_FIELDS:
        values = [getattr(side.game, field.name) for side in (game, variant)]
        if field.name != "words" and values[0] != values[1]:
            uploads = [value for value in values if isinstance(value, Font | Sound)]
            name_as_in(game.game.workspace_id, uploads)
            empty = words(WHEN_EMPTY.get(field.name))
            before, after = (_shown(field, value) or empty for value in values)
            yield _single(field.name, Change("Settings", label_of(field), before, after))


def _wording(game: Draft, variant: Draft) -> Iterator[Difference]:
    for key, word in WORDS.items():
        was, now = (side.game.words.get(key) or word.default for side in (game, variant))
        if was != now:
            yield _single(f"words.{key}", Change("Wording", word.label, words(was), words(now)))


def _items(game: Draft, variant: Draft) -> Iterator[Difference]:
    for index, pair in enumerate(zip_longest(game.items, variant.items)):
        changes = []
        for name, label in ITEM_LABELS.items():
            was, now = (getattr(item or Item(), name) for item in pair)
            if was != now:
                before, after = (_shown(Item._meta.get_field(name), each) for each in (was, now))
                changes.append(Change("Items", f"Item {index + 1}, {label}", before, after))
        yield Difference(f"items.{index}", changes, f"items.{index}" if pair[1] else "")


def _scenes(game: Draft, variant: Draft) -> Iterator[Difference]:
    for key in dict.fromkeys([scenes.BOARD, *game.scenes, *variant.scenes, scenes.LIMIT]):
        was, now = game.scenes.get(key), variant.scenes.get(key)
        place = f"Scene: {now or was or scenes.label_of(key)}"
        if bool(was) != bool(now):
            yield _single(f"scenes.{key}", Change(place, "The scene", _role(was), _role(now)))
            continue
        for field in SCENE_FIELDS if was else []:
            values = getattr(was, field.name), getattr(now, field.name)
            if values[0] != values[1]:
                before, after = (_shown(field, value) for value in values)
                change = Change(place, label_of(field), before, after)
                yield _single(f"scenes.{key}.{field.name}", change)
        old, new = (list(map(_stated, side.layers.get(key, []))) for side in (game, variant))
        for change in layer_changes(place, old, new):
            steps = change.key.removeprefix(place).split()  # a layer and its field, or neither
            yield Difference(".".join(["layers", key, *steps]), [change])


def _triggers(game: Draft, variant: Draft) -> Iterator[Difference]:
    old, new = (freeze(replace(side, translations={}, variants=[])) for side in (game, variant))
    fields = {each.uid: f"triggers.{index}" for index, each in enumerate(variant.triggers)}
    by_trigger: dict[str, list[Change]] = {}
    for change in trigger_changes(old, new):
        by_trigger.setdefault(change.key.partition(" ")[2], []).append(change)
    for uid, changes in by_trigger.items():  # their order is a change with no id
        yield Difference(f"triggers.{uid}" if uid else "triggers", changes, fields.get(uid, ""))


def _single(path: str, change: Change) -> Difference:
    return Difference(path, [change], path)


def _shown(field: Any, value: Any) -> Value | None:
    match value:
        case Picture():
            return picture(value.image(CARD))
        case Font() | Sound():
            return Value(value.name)
    return value_of(field, value)


def _role(scene: Scene | None) -> Value | None:
    return Value(ROLES.get(scene.outcome, "Opened by a button")) if scene else None


def _stated(layer: Layer) -> Part:
    return layer.stated() | ({"image": layer.image.image(CARD)} if layer.image else {})
