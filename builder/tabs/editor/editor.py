from copy import copy
from dataclasses import replace
from typing import Any

from django.contrib.auth.models import User
from django.forms import BaseForm, model_to_dict
from django.http import Http404, QueryDict

from builder.games.drafts import Draft
from builder.games.models import Game
from builder.games.overlays import carried_over, edition_of, promoted, with_variant
from builder.tabs.editor.design_form import DesignForm
from builder.tabs.editor.forms import GameForm, ItemRows, SceneForm, WordsForm
from builder.tabs.editor.trigger_form import TriggerRows
from builder.variants.editing.variants import find

ITEM_SLOTS = 6


class VariantGone(Http404):
    """The variant was removed, or its test ended, since the page or the link was made."""


class Editor:
    """All the forms on a game's page, as one. They hold the game, or one of its variants."""

    def __init__(
        self, game: Game, user: User, data: QueryDict | None = None, variant: str = ""
    ) -> None:
        """Raises VariantGone if the game lacks the variant that is named, or that was posted."""
        self.stored = Draft.of(game)
        # Forms write into their instances, so they get their own.
        scenes = {kind: copy(scene) for kind, scene in self.stored.scenes.items()}
        draft = replace(self.stored, game=copy(game), scenes=scenes)
        key = data.get("variant", "") if data else variant
        self.variant = find(draft, key)
        if key and not self.variant:
            raise VariantGone
        if key:
            draft = edition_of(draft, key)
        items = [model_to_dict(item) for item in draft.items]
        items += [{}] * (ITEM_SLOTS - len(items))
        triggers = [model_to_dict(trigger) for trigger in draft.triggers]
        self.game = GameForm(data, instance=draft.game, user=user, is_variant=bool(key))
        self.words = WordsForm(
            data, prefix="words", initial=draft.game.words, language=game.language
        )
        uploads = {"workspace": game.workspace}
        self.items = ItemRows(data, prefix="items", initial=items, form_kwargs=uploads)
        self.design = DesignForm(data, draft)
        endings = {"endings": list(self.design.endings())}
        self.triggers = TriggerRows(data, prefix="triggers", initial=triggers, form_kwargs=endings)
        self.scenes = {
            kind: SceneForm(data, prefix=f"scenes-{kind}", instance=scene, workspace=game.workspace)
            for kind, scene in draft.scenes.items()
            if not scene.is_own
        }
        posted = data.get("revision", "") if data else str(game.revision)
        self.revision = int(posted[:9]) if posted.isdecimal() else -1

    def forms(self) -> list[BaseForm]:
        rows = [*self.items, *self.triggers]
        return [self.game, self.words, *rows, *self.scenes.values(), self.design]

    def is_valid(self) -> bool:
        parts: list[Any] = [*self.forms(), self.items, self.triggers]
        return all([part.is_valid() for part in parts])  # noqa: C419 (every part gets its errors)

    def mistakes(self) -> list[tuple[str, str]]:
        """Lists what was refused, each with its input's name. A layer's field counts as one."""
        in_design = [(self.input_name(path), message) for path, message in self.design.mistakes]
        return in_design + [
            (form.add_prefix(name), str(message))
            for form in self.forms()
            if not (form is self.design and in_design)
            for name, errors in form.errors.items()
            for message in errors
        ]

    def draft(self) -> Draft:
        """Returns what was posted, once validated. A variant comes as a game of its own."""
        before = promoted(self.stored, self.variant.key) if self.variant else self.stored
        return carried_over(before, self._posted())

    def with_variant(self, key: str) -> Draft:
        """Returns the stored game, with what was posted as one of its variants."""
        return with_variant(self.stored, key, self._posted())

    def save(self, by: User) -> Game:
        """Of a variant, stores only how it differs from the game. It may raise Overtaken."""
        if not self.variant:
            return self.draft().save(by)
        draft = self.with_variant(self.variant.key)
        draft.game = copy(draft.game)
        draft.game.revision = self.revision
        return draft.save(by)

    def _posted(self) -> Draft:
        """A refused setting keeps its stored value."""
        game = self.game.instance
        game.revision = self.revision
        game.words = {key: text for key, text in self.words.cleaned_data.items() if text}
        return Draft(
            game,
            [form.instance for form in self._filled_items()],
            {kind: form.instance for kind, form in self.scenes.items()} | self.design.scenes,
            [form.instance for form in self.triggers],
            self.design.layers,
        )

    def input_name(self, path: str) -> str:
        """Names the input for a path of game.json. Empty slots shift the items' numbers."""
        match path.split("."):
            case ["items", index, *rest] if int(index) < len(self._filled_items()):
                return "-".join([self._filled_items()[int(index)].prefix, *rest])
        return path.replace(".", "-")

    def _filled_items(self) -> list[Any]:
        return [form for form in self.items if not form.instance.is_empty]
