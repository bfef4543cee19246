"""The form of one language. It saves only what was changed on its page, so saves merge."""

import json
import re
from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.forms.renderers import TemplatesSetting
from django.http import QueryDict

from builder.assets.models import Font, Picture
from builder.assets.widgets import UploadSlot, describe
from builder.games.drafts import Draft
from builder.games.samples import is_sample
from builder.games.translating import Entry, Wording, with_entries
from builder.tabs.languages.addresses import input_name
from builder.translations.prize_texts import is_of_prize
from builder.translations.texts import all_entries, cleaned_text, parted
from player.languages import is_right_to_left

UPLOADS: dict[str, Any] = {"picture": Picture, "font": Font}
CHOICE = re.compile(r"lead_questions\..*\.choices\.\d+")
LONGEST_LINE = 80  # A text that may be longer gets a box of several lines.
FOR_PUBLISHERS = "A prize’s texts apply at once, so changing them needs the role Publisher."


class Row(NamedTuple):
    entry: Entry
    field: forms.BoundField
    scene: str  # which the preview shows while this row is edited
    upload: dict[str, Any] | None  # the original, if it is a file
    is_confirmed: bool


class SeenField(forms.JSONField):
    """Holds each entry's translation and original, as the page showed them."""

    widget = forms.HiddenInput

    def validate(self, value: Any) -> None:
        def is_pair(pair: Any) -> bool:
            return isinstance(pair, list) and [type(each) for each in pair] == [str, str]

        if not isinstance(value, dict) or not all(map(is_pair, value.values())):
            raise ValidationError("This page is damaged. Copy your changes, then reload it.")


class TranslationForm(forms.Form):
    default_renderer = TemplatesSetting()
    revision = forms.IntegerField(widget=forms.HiddenInput)
    seen = SeenField()

    def __init__(
        self, draft: Draft, language: str, data: QueryDict | None, *, with_prizes: bool
    ) -> None:
        self.stored, self.language, self.with_prizes = draft, language, with_prizes
        self.entries = {input_name(entry.key): entry for entry in all_entries(draft, language)}
        values = {name: entry.value for name, entry in self.entries.items()}
        seen = {name: [entry.value, entry.original] for name, entry in self.entries.items()}
        if data is not None:
            # An entry that is newer than the page keeps what it has.
            data = data.copy()
            data.update({name: value for name, value in values.items() if name not in data})
        super().__init__(data, initial=values | {"revision": draft.game.revision, "seen": seen})
        for name, entry in self.entries.items():
            widget = self._widget(entry)
            if self._is_locked(entry):
                widget.attrs["readonly"] = True
            self.fields[name] = forms.CharField(
                label=entry.translatable.label, required=False, widget=widget
            )

    def _is_locked(self, entry: Entry) -> bool:
        return is_of_prize(entry.key) and not self.with_prizes

    def _widget(self, entry: Entry) -> forms.Widget:
        if entry.is_upload:
            return UploadSlot(
                UPLOADS[entry.translatable.kind], is_sample, self.stored.game.workspace
            )
        if entry.translatable.kind == "link":
            return forms.URLInput({"dir": "ltr", "placeholder": "The same link"})
        direction = "rtl" if is_right_to_left(self.language) else "ltr"
        attrs = {"lang": self.language, "dir": direction, "placeholder": entry.built_in}
        is_long = (
            entry.translatable.max_length or 0
        ) > LONGEST_LINE or "\n" in entry.original + entry.value
        return forms.Textarea(attrs | {"rows": "1"}) if is_long else forms.TextInput(attrs)

    def clean(self) -> None:
        self.edits: dict[str, Wording] = {}
        for name, (was, original) in self.cleaned_data.get("seen", {}).items():
            if name not in self.entries or name in self.errors:
                continue
            entry, typed = self.entries[name], self.cleaned_data[name].replace("\r\n", "\n")
            if typed != was or f"{name}:confirmed" in self.data:
                try:
                    self.edits[entry.key] = Wording(self._cleaned(entry, typed), original)
                except ValidationError as error:
                    self.add_error(name, error.messages)
        self._refuse_equal_choices()

    def _cleaned(self, entry: Entry, typed: str) -> str:
        if self._is_locked(entry):
            raise ValidationError(FOR_PUBLISHERS)
        return cleaned_text(self.stored, entry, typed)

    def _refuse_equal_choices(self) -> None:
        """A lead's answer is known by its words, so no two choices may read the same."""
        choices = {
            name: (name.rpartition("-")[0], edit.value if edit else entry.value)
            for name, entry in self.entries.items()
            if CHOICE.fullmatch(entry.translatable.path)
            for edit in [self.edits.get(entry.key)]
        }
        counts = Counter(choices.values())
        for name, (question, words) in choices.items():
            if words and counts[question, words] > 1 and self.edits.pop(self.entries[name].key, ""):
                self.add_error(name, "Another choice of this question reads the same.")

    def mistakes(self) -> list[tuple[str, str]]:
        return [(name, str(message)) for name, errors in self.errors.items() for message in errors]

    def draft(self) -> Draft:
        """Returns the stored draft with this page's changes, except those that were refused."""
        return with_entries(self.stored, self.language, parted(self.edits)[0])

    def edited_entries(self) -> list[Entry]:
        """Lists the entries as saving this page would leave them."""
        of_prizes = parted(self.edits)[1]
        return [
            replace(entry, value=of_prizes[entry.key].value) if entry.key in of_prizes else entry
            for entry in all_entries(self.draft(), self.language)
        ]

    def clashes(self) -> list[Entry]:
        """Lists the entries that both this page and a later save have changed, differently."""
        is_behind = self.cleaned_data["revision"] != self.stored.game.revision
        may_be_behind = "replacing" not in self.data  # a change to a prize makes no revision
        return [
            entry
            for name, entry in self.entries.items()
            if entry.key in self.edits
            and (is_behind or (may_be_behind and is_of_prize(entry.key)))
            and entry.value not in (self.cleaned_data["seen"][name][0], self.edits[entry.key].value)
        ]

    def after_saving(self, saved: Draft) -> dict[str, str]:
        """Gives the inputs their values after a save, which brings in other people's texts too."""
        seen, values = self.cleaned_data["seen"], {}
        for entry in all_entries(saved, self.language):
            if (name := input_name(entry.key)) in seen:
                # A slot goes on showing the file that it has.
                values[name] = self.cleaned_data[name] if entry.is_upload else entry.value
        seen = {name: [value, seen[name][1]] for name, value in values.items()}
        return values | {"seen": json.dumps(seen)}

    def groups(self) -> dict[str, list[Row]]:
        groups: dict[str, list[Row]] = {}
        for name, entry in self.entries.items():
            kind = UPLOADS.get(entry.translatable.kind)
            workspace = self.stored.game.workspace_id
            asset = kind.objects.filter(pk=entry.original).first_in(workspace) if kind else None
            upload, is_confirmed = asset and describe(asset), f"{name}:confirmed" in self.data
            row = Row(entry, self[name], _scene_of(entry.translatable.path), upload, is_confirmed)
            groups.setdefault(entry.group, []).append(row)
        return groups


def _scene_of(path: str) -> str:
    if path.startswith("scenes."):
        return path.split(".")[1]
    if is_of_prize(path):
        return "end_card"
    if path.startswith("lead_"):
        return "lead"
    return "game" if path.startswith("items.") else ""
