"""What the script must know of each layer to make its element, in reading order."""

from collections.abc import Mapping, Sequence
from typing import Any

from player.document import Document
from player.page.layers.paint import Layer
from player.page.words import wording
from player.releases.public import SENTENCE_END

Element = dict[str, Any]

# The height in % of the frame above which a box no longer makes its text a likelier heading.
HEADING_HEIGHT = 12


def elements_for(
    layers: Mapping[str, Layer], scene: str, document: Document, has_code: bool
) -> list[Element]:
    """Describes a scene's layers, which are given by class name. One of them is its heading."""
    in_order = sorted(
        enumerate(layers.items(), 1),
        key=lambda each: each[0] if each[1][1].get("order") is None else each[1][1]["order"],
    )
    made = {name: _element(layer, name, scene, document) for _, (name, layer) in in_order}
    can_retry = any(each.get("action") == "retry" for each in made.values())
    for element in made.values():
        if element.get("action") == "next" and "text" in element and not can_retry:
            element["last"] = {"action": "retry", "text": _label("retry", None, scene, document)}
        if "{code}" in element.get("text", "") and not has_code:
            element["text"] = _without_code(element["text"])
    if scene == "game":  # whose heading is the game's title
        return list(made.values())
    texts = [name for name in made if _can_head(layers[name])]
    if texts:
        made[max(texts, key=lambda name: _prominence(layers[name]))]["tag"] = "h1"
        return list(made.values())
    headline = "{headline}" if scene == "limit" else document["scenes"][scene]["headline"]
    spoken = _without_code(headline) or document["name"]
    return [{"tag": "h1", "type": "text", "class": "unseen", "text": spoken}, *made.values()]


def _element(layer: Layer, name: str, scene: str, document: Document) -> Element:
    kind = layer["type"]
    element: Element = {"id": layer["id"], "type": kind, "class": name}
    element |= {"hidden": layer.get("hidden"), "alt": layer.get("alt")}
    if kind == "text":
        element |= {"text": layer.get("text"), "alt": ""}
    elif kind == "counter":
        counter = layer.get("counter") or "score"
        element |= {"counter": counter, "text": layer.get("text") or _word(counter, document)}
    elif kind == "logo":
        element["alt"] = element["alt"] or document["name"]
    elif kind == "picture":
        element["image"] = layer.get("image")
        if not layer.get("image") and layer.get("item") and document["items"]:
            element["item"] = (layer["item"] - 1) % len(document["items"]) + 1
    elif kind == "button":
        element |= _button(layer, scene, document)
    return {key: value for key, value in element.items() if value}


def _button(layer: Layer, scene: str, document: Document) -> Element:
    action, target = layer.get("action") or "cta", layer.get("scene")
    label = layer.get("text") or _label(action, target, scene, document)
    is_closed = scene in ("coming_soon", "ended")
    button = {"tag": "a" if is_closed else "button", "action": action, "image": layer.get("image")}
    if action == "scene":
        button["scene"] = target
    if layer.get("image") and not layer.get("text"):
        return button | {"alt": layer.get("alt") or label}
    return button | {"text": label}


def _label(action: str, target: str | None, scene: str, document: Document) -> str:
    """Gives a button with no label the one that the automatic layout would."""
    scenes = document["scenes"]

    def button_of(*keys: str) -> str:
        return next((scenes[key]["button"] for key in keys if key in scenes), "")

    if action == "next":
        return _word("next_level", document)
    if action == "scene" and target in scenes:
        return _without_code(scenes[target]["headline"]) or _word("go_on", document)
    labels = {
        "cta": button_of("end_card", scene),
        "start": button_of("intro"),
        "retry": button_of("retry") if scene == "retry" else "",
        "back": _word("back", document),
    }
    return labels.get(action) or _word("play_again" if action == "retry" else "go_on", document)


def _word(key: str, document: Document) -> str:
    return wording(key, document["words"], document["language"])


def _without_code(text: str) -> str:
    sentences: Sequence[str] = SENTENCE_END.split(text)
    return "".join(each for each in sentences if "{code}" not in each).strip()


def _can_head(layer: Layer) -> bool:
    text = _without_code(layer.get("text", ""))
    return layer["type"] == "text" and bool(text) and not layer.get("hidden")


def _prominence(layer: Layer) -> tuple[bool, float]:
    size = layer.get("size") or min(layer["portrait"][3], HEADING_HEIGHT)
    return layer.get("font") == "heading", size
