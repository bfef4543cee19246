"""Offers prizes' names and texts to translators. They are live, so a change applies at once."""

from collections import defaultdict

from django import forms
from django.contrib.auth.models import User

from builder.games.models import Game
from builder.games.overlays import Translatable
from builder.games.prize_tiers import prizes_of
from builder.games.translating import Entry, Wording
from builder.prizes import tiers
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
            Translatable(
                f"prizes.{prize.pk}.{part}", f"{prize}: {part}", GROUP, "text", original, longest
            ),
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


def save_prize_texts(game: Game, language: str, edits: dict[str, Wording], by: User) -> None:
    """Stores cleaned translations, by their entries' keys. Call it within `locked_draft`."""
    changes: dict[int, dict[str, str]] = defaultdict(dict)
    for key, (value, _) in edits.items():
        _, pk, part = key.split(".")
        changes[int(pk)][part] = value
    for prize in game.prizes.filter(pk__in=changes):
        texts = prize.translations.get(language, {}) | changes[prize.pk]
        every = prize.translations | {language: {part: t for part, t in texts.items() if t}}
        translations = {code: texts for code, texts in every.items() if texts}
        tiers.change(game, prize.pk, {"translations": translations}, None, by)
