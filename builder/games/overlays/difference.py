"""Works out the partial game that turns one draft into another."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Model

from builder.games.drafts import Draft
from builder.games.models import Item, Layer, Scene, Trigger
from builder.games.models.edition_settings import EDITION_SETTINGS
from builder.games.models.game import DRAFT_SETTINGS
from builder.games.models.layer import layer_defaults
from builder.games.models.scene import ONLY_LAYERS
from builder.games.overlays.matching import matched_items
from builder.games.overlays.paths import Changes
from builder.games.overlays.translatables import OF_ITEM, OF_SCENE

VARIED_SETTINGS = [name for name in DRAFT_SETTINGS if name not in ("language", *EDITION_SETTINGS)]
OF_TRIGGER = ["name", "variable", "comparison", "value", "basis", "scene", "webhook"]
OF_TRIGGER += ["actions", "only_if"]


def difference(base: Draft, other: Draft) -> Changes:
    """Gives the changes for which `lay_over(base, changes)` is `other`, but for live settings."""
    changes = _differing(base.game, other.game, VARIED_SETTINGS)
    if "words" in changes:
        was, now = base.game.words, other.game.words
        changes["words"] = {k: now.get(k, "") for k in was | now if was.get(k) != now.get(k)}
    changes |= _items(base.items, other.items)
    scenes = {key: _scene(base, other, key) for key in (*ONLY_LAYERS, *base.scenes, *other.scenes)}
    if scenes := {key: scene for key, scene in scenes.items() if scene != {}}:
        changes["scenes"] = scenes
    if (triggers := written_triggers(other.triggers)) != written_triggers(base.triggers):
        changes["triggers"] = triggers
    return changes


def written_triggers(triggers: list[Trigger]) -> list[Changes]:
    return [{"id": t.uid} | {name: getattr(t, name) for name in OF_TRIGGER} for t in triggers]


def _differing(old: Model, new: Model, names: Iterable[str]) -> Changes:
    """Compares two parts, and gives an upload by its id."""
    values = ((name, old.serializable_value(name), new.serializable_value(name)) for name in names)
    return {name: now for name, was, now in values if _comparable(was) != _comparable(now)}


def _comparable(value: Any) -> Any:
    return value.replace("\r\n", "\n") if isinstance(value, str) else value  # as a form posts it


def _items(old: list[Item], new: list[Item]) -> Changes:
    origins = {now: was for was, now in matched_items(old, new).items()}
    items: list[Changes | None] = [None] * len(old)
    for position, item in enumerate(new):
        if position in origins:
            items[origins[position]] = _differing(old[origins[position]], item, OF_ITEM) or None
        else:
            origins[position] = len(items)
            items.append(_differing(Item(), item, OF_ITEM))
    return item_changes(items, [origins[position] for position in range(len(new))])


def item_changes(items: list[Changes | None], order: list[int]) -> Changes:
    """Writes a variant's items as briefly as can be. `items` has an entry for every position."""
    last = max((position for position, item in enumerate(items) if item), default=-1)
    changes: Changes = {"items": items[: last + 1]} if last >= 0 else {}
    return changes | ({} if order == list(range(len(items))) else {"item_order": order})


def _scene(base: Draft, other: Draft, key: str) -> Changes | None:
    changes: Changes = {}
    if key not in ONLY_LAYERS:
        if key not in other.scenes:
            return None
        scene, names = other.scenes[key], ("title", "outcome", *OF_SCENE)
        changes = _differing(base.scenes.get(key) or Scene(), scene, names)
        if key not in base.scenes:
            changes["title"] = scene.title  # which marks it as new
    was, now = ({each.uid: each for each in side.layers.get(key, [])} for side in (base, other))
    layers: list[Changes] = [{"id": uid, "removed": True} for uid in was if uid not in now]
    for uid, layer in now.items():
        of_layer = ("type", "portrait", *layer_defaults())
        if values := _differing(was.get(uid) or Layer(), layer, of_layer):
            layers.append({"id": uid} | values)
    if layers:
        changes["layers"] = layers
    if [uid for uid in was | now if uid in now] != list(now):
        changes["layer_order"] = list(now)
    return changes
