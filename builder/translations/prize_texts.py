"""Offers prizes' names and texts to translators. They are live, so a change applies at once."""

from django import forms
from django.contrib.auth.models import User

from builder.games.models import Game
from builder.games.overlays import Translatable
from builder.games.prize_tiers import prizes_of
from builder.games.translating import Entry, Wording
from builder.prizes import tiers
from player.models import Prize
from player.models.prize import MAX_NAME, MAX_TEXT

PERMISSION = "games.publish_game"
GROUP = "prizes"
LONGEST = {"name": MAX_NAME, "text": MAX_TEXT}


def is_of_prize(key: str) -> bool:
    return key.startswith("prizes.")


def prize_entries(game: Game, language: str) -> list[Entry]:
    """Lists the texts of the prizes on offer. None is ever out of date: no source is stored."""
    return [
        Entry(
            Translatable(_key(prize, part), f"{prize}: {part}", GROUP, "text", original, longest),
            variant="",
            group=GROUP,
            value=prize.translations.get(language, {}).get(part, ""),
            source=original,
            built_in="",
            is_hidden=False,
        )
        for prize in prizes_of(game)
        for part, longest in LONGEST.items()
        if not prize.retired and (original := getattr(prize, part))
    ]


def cleaned_prize_text(entry: Entry, typed: str) -> str:
    """Returns one line, as the prize's own form takes it, or raises Django's ValidationError."""
    field = forms.CharField(max_length=entry.translatable.max_length, required=False)
    return str(field.clean(" ".join(typed.splitlines())))


def translated_prizes(game: Game, language: str, edits: dict[str, Wording]) -> list[Prize]:
    """Gives the game's prizes with these cleaned translations, unsaved."""
    prizes = list(Prize.objects.filter(campaign=game))
    for prize in prizes:
        texts = dict(prize.translations.get(language, {}))
        for part in LONGEST:
            if edit := edits.get(_key(prize, part)):
                texts[part] = edit.value
        every = prize.translations | {language: {part: t for part, t in texts.items() if t}}
        prize.translations = {code: texts for code, texts in every.items() if texts}
    return prizes


def save_prize_texts(game: Game, language: str, edits: dict[str, Wording], by: User) -> None:
    """Stores cleaned translations, by their entries' keys. Call it within `locked_draft`."""
    for prize in translated_prizes(game, language, edits):
        if any(_key(prize, part) in edits for part in LONGEST):
            tiers.change(game, prize.pk, {"translations": prize.translations}, None, by)


def _key(prize: Prize, part: str) -> str:
    return f"prizes.{prize.pk}.{part}"
