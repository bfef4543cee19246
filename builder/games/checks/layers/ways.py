"""Checks that each scene can be reached and left, and that each button leads somewhere."""

from collections.abc import Iterator

from builder.games.checks.finding import Finding
from builder.games.checks.layers.composition import Composition
from builder.games.checks.naming import scene_name
from builder.games.drafts import Draft
from builder.games.models.scene import BOARD, LIMIT, ONLY_LAYERS
from player.document import Document, Layer
from player.page.assembly import CLOSED_SCENES
from player.rules import last_level, outcome_of

TO_THE_BOARD = {"start", "retry", "next"}


def check(draft: Draft, document: Document, composed: dict[str, Composition]) -> Iterator[Finding]:
    for scene in composed.values():
        for index, button in _buttons(scene).items():
            yield from _button(draft, scene, index, button)
        yield from _dead_end(scene, _actions_from(scene.key, composed))
    yield from _unopened(draft, document, composed)


def _buttons(scene: Composition) -> dict[int, Layer]:
    return {index: layer for index, layer in scene.layers.items() if layer["type"] == "button"}


def _button(draft: Draft, scene: Composition, index: int, button: Layer) -> Iterator[Finding]:
    if not (button.get("text", "").strip() or button.get("alt", "").strip()):
        fault = "has no label, so a screen reader cannot name it. Give it text or alternative text."
        yield scene.finding(index, fault, "alt" if "image" in button else "text")
    if scene.key in CLOSED_SCENES and button["action"] != "cta":
        fault = "does nothing, as a closed game has only this scene. Delete it."
        yield scene.finding(index, fault, "action")
    elif scene.key == LIMIT and button["action"] != "cta":
        fault = "does nothing, as its visitor cannot play on. Delete it."
        yield scene.finding(index, fault, "action")
    elif button["action"] == "scene" and (cause := _why_shut(draft, scene.document, button)):
        yield scene.finding(index, f"{cause}. Choose a scene for it.", "scene", level="error")


def _why_shut(draft: Draft, document: Document, button: Layer) -> str:
    key = button.get("scene", "")
    if not key:
        return "opens no scene"
    if key != BOARD and key not in draft.scenes:
        return f"opens “{key}”, which is gone"
    if outcome_of(document, key):
        return f"opens {scene_name(draft, key)}, which ends a round and so needs a trigger"
    if key != BOARD and (key in CLOSED_SCENES or key not in document["scenes"]):
        return f"opens {scene_name(draft, key)}, which is not shown in this game"
    return ""


def _opened_from(keys: set[str], composed: dict[str, Composition]) -> set[str]:
    """Gives these scenes, and each one that buttons lead to from them."""
    found, waiting = set(keys), list(keys)
    while waiting:
        scene = composed.get(waiting.pop())
        for button in _buttons(scene).values() if scene else ():
            if button["action"] == "scene" and (key := button.get("scene", "")) not in found:
                found.add(key)
                waiting.append(key)
    return found


def _actions_from(key: str, composed: dict[str, Composition]) -> set[str]:
    """Gives what a visitor can do from a scene, also by way of the scenes that it opens."""
    opened = _opened_from({key}, composed)
    actions: set[str] = {
        button["action"]
        for each in opened & composed.keys()
        for button in _buttons(composed[each]).values()
        if button["action"] != "back" or each == key
    }
    return actions | ({"start"} if (opened - {key}) & {BOARD, "intro"} else set())


def _dead_end(scene: Composition, actions: set[str]) -> Iterator[Finding]:
    document, key = scene.document, scene.key
    field, outcome = f"scenes.{key}.layers", outcome_of(document, key)
    start = f"In {scene.name}, no button"
    if key in ONLY_LAYERS or key in CLOSED_SCENES:
        return
    if key == "intro":
        if not actions & TO_THE_BOARD:
            yield Finding("error", field, f"{start} starts the game. Add one that does.")
    elif not outcome:
        if not actions & {"back", *TO_THE_BOARD}:
            yield Finding("error", field, f"{start} leads back. Add one that does.")
    elif outcome == "won" and last_level(document) > 1 and "next" not in actions:
        yield Finding("warning", field, f"{start} leads to the next level. Add one that does.")
    elif not actions & {"cta", *TO_THE_BOARD}:
        message = f"{start} leads on. Add the CTA, or a button that plays again."
        yield Finding("warning", field, message)


def _unopened(
    draft: Draft, document: Document, composed: dict[str, Composition]
) -> Iterator[Finding]:
    own = [key for key, scene in draft.scenes.items() if scene.is_own]
    starts = {BOARD, "intro", *(trigger["scene"] or BOARD for trigger in document["triggers"])}
    opened = _opened_from(starts, composed)
    for key in (key for key in own if key not in opened):
        opener = "trigger" if outcome_of(document, key) else "button"
        message = f"Nothing opens {scene_name(draft, key)}. Add a {opener} that does, or delete it."
        yield Finding("warning", f"scenes.{key}.layers", message)
