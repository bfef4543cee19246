"""Checks a partial game against the draft that it is to lie on."""

from collections.abc import Iterable, Iterator
from typing import Any

from rest_framework.serializers import ValidationError

from builder.games.drafts import Draft
from builder.games.files.assets_by_id import AssetsById
from builder.games.files.strict import located
from builder.games.files.triggers import keep_ids
from builder.games.models.scene import BOARD, ONLY_LAYERS
from builder.games.overlays.difference import written_triggers
from builder.games.overlays.laying import lay_over
from builder.games.overlays.misfits import misfits
from builder.games.overlays.paths import Changes, from_leaves, leaves
from builder.games.overlays.questions import choices_with, questions_by_id, reworded
from builder.games.overlays.shapes import ChangesSerializer, TranslationSerializer

Faults = Iterator[tuple[str, str]]  # each a path and a message


def validated(draft: Draft, changes: Any, as_translation: bool = False) -> Changes:
    """Returns the changes cleaned, or raises a ValidationError that holds messages by path."""
    reader = Reader(AssetsById(workspaces=[draft.game.workspace_id]))
    return reader.translation(draft, changes) if as_translation else reader.variant(draft, changes)


class Reader:
    """Reads many partial games with one set of fields, which are slow to build."""

    def __init__(self, assets: Any) -> None:
        self._translation = TranslationSerializer(context={"assets": assets})
        self._changes = ChangesSerializer(context={"assets": assets})

    def translation(self, draft: Draft, data: Any) -> Changes:
        changes = self._translation.run_validation(data)
        _refuse(_strays(draft, changes))
        if len(changes.get("items", [])) > len(draft.items):
            message = f"The game has {len(draft.items)} items, and a translation cannot add one."
            _refuse([("items", message)])
        _refuse(_question_faults(draft, changes.get("lead_questions", [])))
        return from_leaves(leaves(changes))

    def variant(self, draft: Draft, data: Any) -> Changes:
        changes: Changes = self._changes.run_validation(self._with_question_text(draft, data))
        own = changes.pop("translations", {})
        if "triggers" in changes:
            keep_ids(changes["triggers"], draft.triggers)
            changes["triggers"] = written_triggers(changes["triggers"])
        _refuse(_strays(draft, changes))
        _refuse(_order_faults(draft, changes))
        varied = lay_over(draft, changes)
        _refuse(misfits(varied))
        for language, each in own.items():
            path = f"translations.{language[:35]}"
            if each is None:
                continue
            if language not in draft.translations:
                _refuse([(path, "The game has no such language. Add it to the game first.")])
            try:
                if translation := self.translation(varied, each):
                    changes.setdefault("translations", {})[language] = translation
            except ValidationError as error:
                _refuse(located(error.detail, path))
        return changes

    def _with_question_text(self, draft: Draft, data: Any) -> Any:
        """Lets a variant reword questions by id, as a translation does."""
        if not (isinstance(data, dict) and isinstance(data.get("lead_questions"), list)):
            return data
        wording = self.translation(draft, {"lead_questions": data["lead_questions"]})
        text = reworded(draft.game.lead_questions, wording.get("lead_questions", []))
        return data | {"lead_questions": text}


def _refuse(faults: Iterable[tuple[str, str]]) -> None:
    errors: dict[str, Any] = {}
    for path, message in faults:
        errors.setdefault(path, []).append(message)
    if errors:
        raise ValidationError(errors)


def _strays(draft: Draft, changes: Changes) -> Faults:
    """Finds changes to scenes and layers that the game does not have."""
    for key, scene in changes.get("scenes", {}).items():
        if scene is None:
            continue
        if key not in (*ONLY_LAYERS, *draft.scenes) and not {"title", "outcome"} & scene.keys():
            known = ", ".join([BOARD, *draft.scenes])
            yield f"scenes.{key}", f"The game has no such scene. Use one of: {known}."
        ids, seen = {layer.uid for layer in draft.layers.get(key, [])}, set()
        for n, layer in enumerate(scene.get("layers", [])):
            path, uid = f"scenes.{key}.layers.{n}.id", layer["id"]
            if uid in seen:
                yield path, f"The layer “{uid}” is named twice. Keep one."
            elif uid not in ids and not {"type", "portrait"} <= layer.keys():
                yield path, f"This scene has no layer “{uid}”. Correct the id, or remove this."
            seen.add(uid)


def _order_faults(draft: Draft, changes: Changes) -> Faults:
    order = changes.get("item_order", [])
    count = max(len(draft.items), len(changes.get("items", [])))
    if len(set(order)) < len(order) or any(position >= count for position in order):
        yield "item_order", f"Give positions below {count}, each of them once."
    for key, scene in changes.get("scenes", {}).items():
        order = (scene or {}).get("layer_order", [])
        if len(set(order)) < len(order):
            yield f"scenes.{key}.layer_order", "Name each layer once."


def _question_faults(draft: Draft, changes: list[Changes]) -> Faults:
    questions = questions_by_id(draft.game.lead_questions) if changes else {}
    for n, change in enumerate(changes):
        path = f"lead_questions.{n}"
        if not (question := questions.get(change["id"])):
            cure = f"Use one of: {', '.join(questions)}." if questions else "Remove this."
            yield f"{path}.id", f"The form has no question “{change['id']}”. {cure}"
            continue
        choices = choices_with(question, change)
        if len(change.get("choices", [])) > len(choices):
            yield f"{path}.choices", f"“{question['label']}” has only {len(choices)} choices."
        elif len(set(choices)) < len(choices):
            yield f"{path}.choices", f"Two choices of “{question['label']}” read the same."
