"""Every layered scene of a document, as the page carries it."""

from itertools import count
from typing import NamedTuple

from player.document import Document
from player.page.layers.elements import Element, elements_for
from player.page.layers.motion import keyframes
from player.page.layers.needs import counters_in, side_scenes
from player.page.layers.paint import Layer, number
from player.page.layers.styles import rules_for

DECORATION = ("picture", "shape", "artwork")
GAP = 1.5  # in % of the frame, between the lowest content and the small print


class Composition(NamedTuple):
    config: dict[str, object]
    style: str


def compose(document: Document, has_code: bool) -> Composition:
    """`has_code` says whether the page carries the part that fills in {code}."""
    if not document["layers"]:
        return Composition({}, "")
    numbers = count()
    rules = []
    scenes: list[tuple[str, list[Element], list[str]]] = []
    # A picture is listed once, since an ad holds the whole file wherever it is named.
    pictures: list[object] = []
    for scene, layers in document["layers"].items():
        named = {
            f"l{next(numbers)}": layer for layer in layers if _can_show(layer, scene, document)
        }
        for height, (name, layer) in enumerate(named.items()):
            rules.append(rules_for(layer, name, height, document))
        rules.append(_clearance(list(named.values()), f".s{len(scenes)}"))
        elements = elements_for(named, scene, document, has_code)
        for element in (each for each in elements if "image" in each):
            if element["image"] not in pictures:
                pictures.append(element["image"])
            element["image"] = pictures.index(element["image"])
        scenes.append((scene, elements, _needed_buttons(elements, document)))
    every = [layer for layers in document["layers"].values() for layer in layers]
    rules += [keyframes(every, document["right_to_left"]), _unasked_counters(document)]
    return Composition({"layers": scenes, "layer_pictures": pictures}, "".join(rules))


def _can_show(layer: Layer, scene: str, document: Document) -> bool:
    """Says whether a layer has anything to show or to do in this scene."""
    is_closed = scene in ("coming_soon", "ended", "limit")  # nobody plays on from these
    if layer["type"] == "board":
        return scene == "game"
    if layer["type"] == "artwork":
        return scene != "game"
    if layer["type"] != "button":
        return not (is_closed and layer["type"] in ("counter", "controls"))
    action = layer.get("action") or "cta"
    if action == "scene":
        return not is_closed and layer.get("scene") in side_scenes(document)
    if action == "back":
        return scene in side_scenes(document)
    return action == "cta" or not is_closed


def _needed_buttons(elements: list[Element], document: Document) -> list[str]:
    """Selects the automatic buttons that must stay, since no layer does their job."""
    offered = {each.get("action") for each in elements if not each.get("hidden")}
    stand_ins = {"start": {"start", "retry"}, "next": {"next"}, "back": {"back", "start", "retry"}}
    if document["always_show_cta"]:
        stand_ins["cta"] = {"cta"}
    return [
        f"[data-action={action}]" for action, any_of in stand_ins.items() if not any_of & offered
    ]


def _clearance(layers: list[Layer], sheet: str) -> str:
    """Sizes a scene's sheet so that the small print and the tray cover only decoration.

    The sheet is as high as the frame, unless its lowest content would then leave the stage.
    """
    heights = []
    for orientation in ("portrait", "landscape"):
        boxes = [
            layer.get(orientation) or layer["portrait"]
            for layer in layers
            if layer["type"] not in DECORATION
        ]
        lowest = max(
            [10, *(min(100, top + height + GAP) for _, top, _, height in boxes if top < 100)]
        )
        heights.append(number(10_000 / lowest))
    tall, wide = (f"{sheet}{{height:{height}%}}" for height in heights)
    return f"{tall}@media(orientation:landscape){{{wide}}}"


def _unasked_counters(document: Document) -> str:
    """Keeps out of the HUD the counters that a page carries only for its layers."""
    unasked = {"time": document["clock"] == "none", "errors": not document["show_errors"]}
    counted = counters_in(document)
    return "".join(
        f".hud [data-counter={name}]{{display:none}}"
        for name, is_unasked in unasked.items()
        if is_unasked and name in counted
    )
