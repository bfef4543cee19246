"""The editor's forms. Together they read a POST into a Draft."""

from copy import copy
from functools import lru_cache
from typing import Any, TypeVar, cast

from django import forms
from django.contrib.auth.models import User
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.forms.renderers import TemplatesSetting
from django.forms.utils import to_current_timezone
from django.http import QueryDict
from django.utils import timezone
from django.utils.safestring import SafeString

from builder.accounts.models import Workspace
from builder.admin_kit.time_field import MomentField
from builder.assets.widgets import UploadSlot
from builder.games.models import Game, Item, Scene
from builder.games.models.fields import ColourField
from builder.games.models.game import DRAFT_SETTINGS, LIVE_SETTINGS
from builder.games.models.item import MAX_ITEMS
from builder.games.models.pasting import as_meant
from builder.games.models.wording_settings import MAX_WORD_LENGTH
from builder.games.overlays.difference import VARIED_SETTINGS
from builder.games.samples import is_sample
from builder.translations.naming import language_choices
from player.languages import translate
from player.models.campaign import CODE_LIMITS, ENTRY_SETTINGS, YEARS_MESSAGE, time_zones
from player.page.words import WORDS

M = TypeVar("M", bound=models.Model)
SCHEDULE = ("starts_at", "ends_at")
TEST_SETTINGS = ("test_goal", "shift_traffic")  # on the Variants tab
IN_OTHER_FORMS = ("words", *TEST_SETTINGS)
SHARED_BY_VARIANTS = {*LIVE_SETTINGS, *DRAFT_SETTINGS} - {*VARIED_SETTINGS}


class Renderer(TemplatesSetting):
    field_template_name = "tabs/editor/field.html"


class PastedField(forms.BoundField):
    """Reads a setting without what a paste or a keyboard added to it."""

    @property
    def data(self) -> Any:
        form: Any = self.form
        return as_meant(form.instance._meta.get_field(self.name), super().data)


class PlacedField(PastedField):
    """Remembers that a template has shown it. A variant shows only what it can change."""

    is_placed = False

    def as_field_group(self) -> SafeString:
        self.is_placed = True
        form: Any = self.form
        if form.is_variant and self.name in SHARED_BY_VARIANTS:
            return SafeString()
        return super().as_field_group()


class ColourInput(forms.TextInput):
    template_name = "tabs/editor/colour.html"


class DecimalInput(forms.NumberInput):
    def format_value(self, value: Any) -> str | None:
        return super().format_value(f"{value:.10g}" if isinstance(value, float) else value)


def form_field(setting: "models.Field[Any, Any]", **kwargs: Any) -> forms.Field | None:
    if isinstance(setting, models.ForeignKey):
        kwargs["error_messages"] = {"invalid_choice": "This upload has expired. Add it again."}
    elif isinstance(setting, ColourField):
        kwargs["widget"] = ColourInput
        kwargs["max_length"] = 40  # or the browser cuts off a paste that has a space before it
    elif isinstance(setting, models.FloatField):
        kwargs["widget"] = DecimalInput
    elif isinstance(setting, models.DateTimeField):
        kwargs["form_class"] = MomentField
        kwargs["error_messages"] = {
            "invalid": "Give both a date and a time, or neither.",
            "overflow": YEARS_MESSAGE,
        }
        kwargs["widget"] = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    elif isinstance(setting, models.TextField):
        kwargs["widget"] = forms.Textarea({"rows": 2})
    return setting.formfield(**kwargs)


@lru_cache(maxsize=64)
def _held_by(workspace: Workspace | None, kind: Any) -> Any:
    """Builds the query once, as the editor has dozens of slots. Each runs a copy of its own."""
    return kind.objects.held_by(workspace)


class EditorForm(forms.ModelForm[M]):
    bound_field_class = PastedField
    default_renderer = Renderer()

    class Meta:
        formfield_callback = form_field

    def __init__(self, *args: Any, workspace: Workspace | None = None, **kwargs: Any) -> None:
        """A form that has uploads needs the workspace, and takes only those that it holds."""
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            if isinstance(field, forms.ModelChoiceField):
                uploads: Any = field.queryset
                field.queryset = _held_by(workspace, uploads.model)
                field.widget = UploadSlot(uploads.model, is_sample, cast("Workspace", workspace))


class GameForm(EditorForm[Game]):
    bound_field_class = PlacedField

    class Meta(EditorForm.Meta):
        model = Game
        fields = [name for name in [*LIVE_SETTINGS, *DRAFT_SETTINGS] if name not in IN_OTHER_FORMS]

    def __init__(
        self, *args: Any, user: User | None, is_variant: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(*args, workspace=kwargs["instance"].workspace, **kwargs)
        self.user, locked = user, self.instance.settings_locked_for(user)
        self.is_variant = is_variant
        languages = language_choices(self.instance.language)
        self.fields["language"].widget = forms.Select(choices=languages)
        self.fields["time_zone"].widget.attrs["list"] = "time-zones"
        with timezone.override(self.instance.time_zone):
            for name in SCHEDULE:
                self.initial[name] = to_current_timezone(self.initial[name])
        self.fields["slug"].required = False
        self.fields["slug"].disabled = self.instance.releases.exists()
        for name, field in self.fields.items():
            field.disabled |= name in locked or (is_variant and name in SHARED_BY_VARIANTS)
            if name in (*DRAFT_SETTINGS, *CODE_LIMITS, *ENTRY_SETTINGS):
                _state_range_and_default(field, Game._meta.get_field(name))
        if self.is_bound:
            self._keep_unposted_settings()

    def _keep_unposted_settings(self) -> None:
        """Lets a page from before an upgrade save, though it has no input for a newer setting."""
        required = (name for name, field in self.fields.items() if field.required)
        if unposted := [name for name in required if name not in self.data]:
            data = self.data = cast(QueryDict, self.data).copy()
            for name in unposted:
                data[name] = self.initial[name]

    def full_clean(self) -> None:
        """Validates in the game's own time zone, in which the start and the end are typed."""
        zone = self["time_zone"].value()
        stored = copy(self.instance)
        with timezone.override(zone if zone in time_zones() else self.instance.time_zone):
            super().full_clean()
        # The checks still read the game, and must not meet a refused value such as 0 columns.
        for name in self.errors.keys() & self.fields.keys():
            setattr(self.instance, name, getattr(stored, name))

    def clean(self) -> None:
        super().clean()
        for name, error in self.instance.loosening_errors(self.cleaned_data, self.user).items():
            self.add_error(name, error)

    def unplaced(self) -> list[forms.BoundField]:
        """Lists the settings that no panel has shown so far, for the last panel to show."""
        return [field for field in self if not getattr(field, "is_placed", False)]

    def time_zones(self) -> list[str]:
        return time_zones()

    def clean_slug(self) -> str:
        if slug := self.cleaned_data["slug"]:
            return str(slug)
        return Game.free_slug(self.cleaned_data.get("name", ""), self.instance.pk)


def _state_range_and_default(field: forms.Field, setting: Any) -> None:
    limits = [
        validator.limit_value
        for validator in setting.validators[:]
        if isinstance(validator, MinValueValidator | MaxValueValidator)
    ]
    facts = []
    if limits:
        field.widget.attrs.update(min=limits[0], max=limits[1])
        facts.append(f"{limits[0]:,} to {limits[1]:,}")
    is_wording = isinstance(setting.default, str) and " " in setting.default
    if setting.get_default() is not None and setting.has_default() and not is_wording:
        names = {True: "on", False: "off"} if type(setting.default) is bool else {}
        default = dict(setting.flatchoices or names).get(setting.default, setting.default)
        facts.append(f"default {str(default).lower()}")
    field.range_and_default = ", ".join(facts)  # type: ignore[attr-defined]


class WordsForm(forms.Form):
    """A field for each string that a visitor sees or hears. Empty means the default."""

    default_renderer = Renderer()

    def __init__(self, *args: Any, language: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for key, word in WORDS.items():
            default = translate(word.default, language)
            widget = forms.TextInput({"placeholder": default, "dir": "auto"})
            self.fields[key] = forms.CharField(
                label=word.label, max_length=MAX_WORD_LENGTH, required=False, widget=widget
            )


class RowForm(EditorForm[M]):
    """A compact row, whose inputs are named for screen readers alone."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if not isinstance(field.widget, UploadSlot | forms.CheckboxInput | forms.HiddenInput):
                label = self[name].label
                field.widget.attrs.update({"aria-label": label, "placeholder": label})


class ItemForm(RowForm[Item]):
    class Meta(EditorForm.Meta):
        model = Item
        fields = ["image", "text", "second_image", "second_text", "label"]


class SceneForm(EditorForm[Scene]):
    class Meta(EditorForm.Meta):
        model = Scene
        fields = ["headline", "text", "image", "button"]


class Rows(forms.BaseFormSet[Any]):
    """Rows that the browser adds, removes and reorders. Whatever is posted is the whole list."""

    def get_form_kwargs(self, index: int | None) -> dict[str, Any]:
        shared = super().get_form_kwargs(index)
        return shared if index is None else shared | {"empty_permitted": False}


def rows_of(form: type[EditorForm[Any]], most: int) -> type[forms.BaseFormSet[Any]]:
    return forms.formset_factory(
        form, Rows, extra=0, max_num=most, absolute_max=most, validate_max=True
    )


ItemRows = rows_of(ItemForm, MAX_ITEMS)
