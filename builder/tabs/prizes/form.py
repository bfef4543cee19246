from typing import Any

from django import forms
from django.forms import BoundField

from builder.assets.models import Picture
from builder.assets.widgets import UploadSlot
from builder.games.models import Game
from builder.games.prize_tiers import MAX_SCORE, TERMS, Terms, stored_picture, terms_of, upload_of
from builder.games.samples import is_sample
from builder.prizes.tiers import version_of
from builder.tabs.editor.forms import Renderer
from player.languages import name_of
from player.models import Prize
from player.models.prize import MAX_NAME, MAX_QUANTITY, MAX_TEXT

TEXTS = {"name": ("Name", MAX_NAME), "text": ("Text", MAX_TEXT)}
WAYS = {
    Prize.Way.EVERY_WIN: "First come, first served. It suits a small prize with plenty of stock.",
    Prize.Way.MOMENTS: "The stock is spread evenly over the game’s days, at times that nobody "
    "knows. The first win after each one takes a prize.",
    Prize.Way.DRAW: "Each entry is a ticket. You draw the winners here, whenever you choose.",
}


def _hour(label: str, hours: range) -> forms.TypedChoiceField:
    choices = [(hour, f"{hour:02}:00") for hour in hours]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int)


class PrizeForm(forms.Form):
    """Reads a prize's terms, with a name and a text for each of the game's languages."""

    default_renderer = Renderer()

    key = forms.SlugField(max_length=32, widget=forms.HiddenInput)
    version = forms.CharField(max_length=32, widget=forms.HiddenInput)
    name = forms.CharField(max_length=MAX_NAME, help_text="Winners see it, like “A travel mug”.")
    text = forms.CharField(
        max_length=MAX_TEXT,
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="Shown under the name. Say how to get the prize.",
    )
    award = forms.ChoiceField(choices=Prize.Way.choices)
    quantity = forms.IntegerField(
        label="Stock",
        min_value=0,
        max_value=MAX_QUANTITY,
        help_text="How many there are in all, with any that have been won.",
    )
    min_score = forms.IntegerField(
        label="Lowest score that wins it",
        required=False,
        min_value=0,
        max_value=MAX_SCORE,
        help_text="Empty means any win, or for a draw, any entry.",
    )
    from_hour = _hour("Moments fall from", range(24))
    to_hour = _hour("Until", range(1, 25))
    has_codes = forms.BooleanField(
        label="Each winner gets a unique code",
        required=False,
        help_text="Add them on the Codes tab. Without codes, each winner gets a short reference "
        "that you can look up.",
    )

    def __init__(self, game: Game, prize: Prize, data: Any) -> None:
        shown = {"key": prize.key, "version": version_of(prize), "picture": upload_of(prize)}
        super().__init__(data, initial=terms_of(prize) | shown)
        self.prize = prize
        self.fields["picture"] = forms.ModelChoiceField(
            Picture.objects.held_by(game.workspace),
            required=False,
            widget=UploadSlot(Picture, is_sample, game.workspace),
            error_messages={"invalid_choice": "This upload has expired. Add it again."},
        )
        self.fields["from_hour"].help_text = f"Each day, by the clock in {game.time_zone}."
        self.languages = sorted((each.language for each in game.translations.all()), key=name_of)
        for language in self.languages:
            for part, (label, most) in TEXTS.items():
                self.fields[f"{part}-{language}"] = forms.CharField(
                    label=f"{label} in {name_of(language)}",
                    max_length=most,
                    required=False,
                    initial=prize.translations.get(language, {}).get(part),
                    widget=forms.TextInput({"lang": language, "dir": "auto"}),
                )

    def ways(self) -> list[tuple[str, str, str]]:
        return [(way.value, way.label, hint) for way, hint in WAYS.items()]

    def translated(self) -> list[BoundField]:
        return [self[f"{part}-{language}"] for language in self.languages for part in TEXTS]

    def terms(self) -> Terms:
        data = self.cleaned_data
        translations = dict(self.prize.translations)  # keeps any that the form did not offer
        for language in self.languages:
            if f"name-{language}" in self.data:
                texts = {part: data[f"{part}-{language}"] for part in TEXTS}
                translations[language] = {part: text for part, text in texts.items() if text}
        terms = {name: data.get(name) for name in TERMS}
        terms["translations"] = {code: texts for code, texts in translations.items() if texts}
        terms["picture"] = stored_picture(data["picture"])
        if data["award"] != Prize.Way.MOMENTS:  # the hours are hidden then, so they must not count
            terms |= {"from_hour": 0, "to_hour": 24}
        return terms
