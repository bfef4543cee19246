"""The forms that take a list of codes, and the choice of where its codes stand."""

from typing import Any

from django import forms

from builder.codes.reading import DOUBTFUL, EVERY_CELL, MAX_CODES, TOP, Choice, Reading
from builder.codes.rows import Unreadable, quoted
from builder.codes.sources import MAX_BYTES, SEPARATORS, TOO_BIG, Source, source_in
from builder.tabs.editor.forms import Renderer
from player.models import Campaign, Prize

MAX_PASTED = 2_000_000  # bytes; Django drops a form of over 2.5 MB
TOO_LONG = f"This is over {MAX_PASTED // 10**6} MB of text. Upload it as a file, or split it."
SEPARATOR_NAMES = {"none": "Nothing: each line is one code"}
DOUBTFUL_NAMES = ["Stop, and name them", "Leave them out", "Take them as they are written"]


class ListForm(forms.Form):
    default_renderer = Renderer()

    prize = forms.ModelChoiceField(
        Prize.objects.none(),
        label="Add them to",
        required=False,
        empty_label="The game’s own list of reward codes",
        error_messages={"invalid_choice": "That prize has been deleted. Choose again."},
    )
    pasted = forms.CharField(
        label="Paste them, one a line",
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"rows": 6, "spellcheck": "false", "data-most": MAX_PASTED, "data-over": TOO_LONG}
        ),
    )
    file = forms.FileField(
        label="Or upload a CSV or xlsx file",
        required=False,
        help_text=f"As Shopify or Excel saves it. Up to {MAX_CODES:,} codes "
        f"and {MAX_BYTES // 10**6} MB at a time.",
        widget=forms.FileInput(
            {"accept": ".csv,.tsv,.txt,.xlsx", "data-most": MAX_BYTES, "data-over": TOO_BIG}
        ),
    )

    source: Source

    def __init__(self, game: Campaign, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        lists: Any = self.fields["prize"]
        lists.queryset = game.prizes.all()

    def clean(self) -> None:
        if self.errors:
            return
        pasted, file = self.cleaned_data["pasted"], self.cleaned_data["file"]
        if bool(pasted.strip()) == bool(file):
            raise forms.ValidationError("Either paste the codes or choose a file, one at a time.")
        if len(pasted.encode()) > MAX_PASTED:
            raise forms.ValidationError(TOO_LONG)
        try:
            self.source = source_in(file.read(MAX_BYTES + 1)) if file else pasted
        except Unreadable as error:
            raise forms.ValidationError(f"{error} Then choose the file again.") from None


class ChoiceForm(forms.Form):
    """Reads the choice that a preview sends, and offers what the list has to choose from."""

    default_renderer = Renderer()

    sheet = forms.CharField(required=False, strip=False, widget=forms.Select)
    separator = forms.ChoiceField(
        label="Cells are separated by",
        required=False,
        choices=[(name, SEPARATOR_NAMES.get(name, f"{name.title()}s")) for name in SEPARATORS],
    )
    column = forms.CharField(label="Column with the codes", required=False, widget=forms.Select)
    heading = forms.IntegerField(required=False, min_value=0, widget=forms.Select)
    doubtful = forms.ChoiceField(
        label="Doubtful cells",
        required=False,
        choices=list(zip(DOUBTFUL, DOUBTFUL_NAMES, strict=True)),
    )

    def choice(self) -> Choice:
        """Returns what was chosen. A part that makes no sense counts as not chosen."""
        self.is_valid()
        return Choice(**{k: v for k, v in self.cleaned_data.items() if v not in ("", None)})

    @classmethod
    def offering(cls, reading: Reading) -> "ChoiceForm":
        form = cls(initial=vars(reading.choice))
        columns = [(letter, reading.name_of(letter)) for letter in reading.columns]
        rows = [
            (row.number, f"Row {row.number}: {quoted(', '.join(row.cells.values()))}")
            for row in reading.rows[:TOP]
        ]
        options: dict[str, list[tuple[Any, str]]] = {
            "sheet": [(name, name) for name in reading.sheets],
            "column": [*columns, (EVERY_CELL, "Every cell is a code")],
            "heading": [(0, "None: the first row is a code"), *rows],
        }
        for name, offered in options.items():
            is_chosen = form.initial[name] in dict(offered)
            form.fields[name].widget.choices = offered if is_chosen else [("", "Choose…"), *offered]
        return form
