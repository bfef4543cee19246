"""Joins the draft's texts and the prizes', which a translator meets as one list."""

from collections.abc import Collection

from builder.games.drafts import Draft
from builder.games.translating import Entry, Wording, cleaned, entries_by_language
from builder.translations.prize_texts import cleaned_prize_text, is_of_prize, prize_entries


def all_entries(draft: Draft, language: str) -> list[Entry]:
    return all_entries_by_language(draft, [language])[language]


def all_entries_by_language(draft: Draft, languages: Collection[str]) -> dict[str, list[Entry]]:
    return {
        language: entries + prize_entries(draft.game, language)
        for language, entries in entries_by_language(draft, languages).items()
    }


def cleaned_text(draft: Draft, entry: Entry, typed: str) -> str:
    """Returns a translation as it would be stored, or raises Django's ValidationError."""
    if is_of_prize(entry.key):
        return cleaned_prize_text(entry, typed)
    return cleaned(draft, entry, typed)


def parted(edits: dict[str, Wording]) -> tuple[dict[str, Wording], dict[str, Wording]]:
    """Gives the edits of the draft, and then those of the prizes."""
    of_prizes = {key: each for key, each in edits.items() if is_of_prize(key)}
    return {key: each for key, each in edits.items() if key not in of_prizes}, of_prizes
