from typing import Any

from django.forms import model_to_dict
from django.http import QueryDict

from builder.games.checks import Finding
from builder.games.drafts import Draft
from builder.games.editor.forms import GameForm, ItemRows, SceneForm, TriggerRows

ITEM_SLOTS = 6


class Editor:
    """All the forms on a game's page, as one."""

    def __init__(self, draft: Draft, data: QueryDict | None = None) -> None:
        items = [model_to_dict(item) for item in draft.items]
        items += [{}] * (ITEM_SLOTS - len(items))
        triggers = [model_to_dict(trigger) for trigger in draft.triggers]
        self.game = GameForm(data, instance=draft.game)
        self.items = ItemRows(data, prefix="items", initial=items)
        self.triggers = TriggerRows(data, prefix="triggers", initial=triggers)
        self.scenes = {
            kind: SceneForm(data, prefix=f"scenes-{kind}", instance=scene)
            for kind, scene in draft.scenes.items()
        }

    def is_valid(self) -> bool:
        parts: list[Any] = [self.game, self.items, self.triggers, *self.scenes.values()]
        return all([part.is_valid() for part in parts])  # noqa: C419 (every part gets its errors)

    def draft(self) -> Draft:
        """What was posted. Only a valid editor has one."""
        return Draft(
            self.game.instance,
            [form.instance for form in self.items if not form.instance.is_empty],
            {kind: form.instance for kind, form in self.scenes.items()},
            [form.instance for form in self.triggers],
        )

    def input_name(self, finding: Finding) -> str:
        """The name of the input that a finding is about."""
        match finding.field.split("."):
            case ["items", index, name] if self.items.is_bound:
                filled = [form for form in self.items if not form.instance.is_empty]
                return str(filled[int(index)].add_prefix(name))
        return finding.field.replace(".", "-")
