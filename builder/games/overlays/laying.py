"""Lays a partial game over a draft."""

from copy import copy
from typing import Any, TypeVar

from django.db.models import Model

from builder.games.drafts import Draft
from builder.games.models import Item, Layer, Scene, Trigger
from builder.games.models.game import DRAFT_SETTINGS
from builder.games.models.scene import ONLY_LAYERS
from builder.games.overlays.paths import Changes
from builder.games.overlays.questions import reworded
from builder.games.overlays.uploads import KINDS, look_up

M = TypeVar("M", bound=Model)


def lay_over(draft: Draft, changes: Changes) -> Draft:
    """Returns the changed game, with no translations or variants of its own.

    It shares its unchanged parts with `draft`. A change to something that is gone is passed over.
    """
    look_up(draft, changes)
    settings = {name: changes[name] for name in DRAFT_SETTINGS if name in changes}
    if "words" in settings:
        words = draft.game.words | settings["words"]
        settings["words"] = {key: text for key, text in words.items() if text}
    if isinstance(questions := settings.get("lead_questions"), list):
        settings["lead_questions"] = reworded(draft.game.lead_questions, questions)
    laid = Draft(
        _changed(draft, draft.game, settings),
        _items(draft, changes),
        dict(draft.scenes),
        list(map(_trigger, changes["triggers"])) if "triggers" in changes else [*draft.triggers],
        dict(draft.layers),
        uploads=draft.uploads,
    )
    for key, scene in changes.get("scenes", {}).items():
        _lay_scene(laid, key, scene)
    return laid


def item_order(draft: Draft, changes: Changes) -> list[int]:
    """Gives the position of each of a variant's items, among the game's and those that it adds."""
    count = max(len(draft.items), len(changes.get("items", [])))
    return [n for n in changes.get("item_order", range(count)) if n < count]


def _changed(draft: Draft, part: M, values: Changes) -> M:
    changed = copy(part)
    for name, value in values.items():
        if name in KINDS and value:
            value = draft.uploads[KINDS[name], value] or getattr(part, name)
        setattr(changed, name, value)
    return changed


def _items(draft: Draft, changes: Changes) -> list[Item]:
    given = changes.get("items", [])
    items = [*draft.items, *(Item() for _ in given[len(draft.items) :])]
    for position, values in enumerate(given):
        if values:
            items[position] = _changed(draft, items[position], values)
    return [items[position] for position in item_order(draft, changes)]


def _trigger(values: Changes) -> Trigger:
    return Trigger(uid=values["id"], **_without(values, "id"))


def _lay_scene(draft: Draft, key: str, changes: Changes | None) -> None:
    if changes is None:
        draft.scenes.pop(key, None)
        draft.layers.pop(key, None)
        return
    values = _without(changes, "layers", "layer_order")
    if key in draft.scenes or "title" in values or "outcome" in values:
        draft.scenes[key] = _changed(draft, draft.scenes.get(key) or Scene(kind=key), values)
    elif key not in ONLY_LAYERS:
        return
    layers = {layer.uid: layer for layer in draft.layers.get(key, [])}
    for change in changes.get("layers", []):
        uid = change["id"]
        if change.get("removed"):
            layers.pop(uid, None)
        elif uid in layers or {"type", "portrait"} <= change.keys():
            layer = layers.get(uid) or Layer(uid=uid)
            layers[uid] = _changed(draft, layer, _without(change, "id"))
    # A layer that the order does not name keeps its place.
    order = [uid for uid in changes.get("layer_order", []) if uid in layers]
    waiting = iter(order)
    draft.layers[key] = [layers[next(waiting) if uid in order else uid] for uid in layers]


def _without(values: Changes, *names: str) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name not in names}
