"""Differences in a game's triggers, each of which reads as a sentence."""

from collections.abc import Iterator

from django.utils.text import get_text_list

from builder.games.changes.change import Change, Part, Titles, Value, reordered, scene_name, words
from builder.games.changes.layers import layer_name
from builder.games.models.scene import BOARD
from builder.games.restoring.parts import trigger_from

PLACE = "Triggers"


def trigger_changes(old: Part, new: Part, titles: Titles | None = None) -> Iterator[Change]:
    was, now = ({each["id"]: each for each in side["triggers"]} for side in (old, new))
    for uid, trigger in (was | now).items():
        before, after = was.get(uid), now.get(uid)
        if before == after:
            continue
        if _sentence(before, {}, None) != _sentence(after, {}, None):  # by id: names may repeat
            sentences = (
                _sentence(before, _layers(old), titles),
                _sentence(after, _layers(new), titles),
            )
            yield Change(PLACE, trigger["name"], *sentences, key=f"trigger {uid}")
        if before and after and trigger_from(before).name != trigger_from(after).name:
            yield Change(PLACE, "Name", words(before["name"]), words(after["name"]), f"name {uid}")
    if reordered(was, now):
        orders = [Value("\n".join(each["name"] for each in side.values())) for side in (was, now)]
        yield Change(PLACE, "Order", orders[0], orders[1])


def _layers(document: Part) -> dict[str, str]:
    scenes = [*document["layers"].values(), document["layers"].get(BOARD, [])]
    return {layer["id"]: layer_name(layer) for layers in scenes for layer in layers}


def _sentence(trigger: Part | None, layers: dict[str, str], titles: Titles | None) -> Value | None:
    if not trigger:
        return None
    deeds = [_deed(action, layers) for action in trigger.get("actions", [])]
    if trigger["scene"]:
        deeds.append(f"open {scene_name(trigger['scene'], titles)}")
    if trigger["webhook"]:
        deeds.append("send a webhook")
    listed = get_text_list(deeds, "and") or "do nothing"
    return Value(f"When {trigger_from(trigger).condition}{_only_if(trigger)}, {listed}.")


def _only_if(trigger: Part) -> str:
    if not (condition := trigger.get("only_if")):
        return ""
    names = (name for name in ("at_least", "at_most") if name in condition)
    bounds = " and ".join(f"{name.replace('_', ' ')} {condition[name]}" for name in names)
    return f", if {condition['variable'].title()} is {bounds}"


def _deed(action: Part, layers: dict[str, str]) -> str:
    layer = layers.get(uid := action.get("layer", ""), f"“{uid}”")
    match action:
        case {"type": "show", "seconds": seconds}:
            return f"show {layer} for {seconds:g} s"
        case {"type": "animate", "animation": animation}:
            return f"make {layer} {animation}"
        case {"type": verb, "layer": _}:
            return f"{verb} {layer}"
        case {"sound": sound}:
            return f"play the {sound} sound"
        case {"amount": amount, "variable": variable} if amount < 0:
            return f"take {-amount} from {variable.title()}"
        case {"amount": amount, "variable": variable}:
            return f"add {amount} to {variable.title()}"
    return "throw confetti"
