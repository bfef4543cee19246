"""Lays out a game's texts as rows for a translator."""

from collections.abc import Iterable, Iterator

from builder.games.drafts import Draft
from builder.games.translating import Entry
from builder.translations.prize_texts import is_of_prize
from builder.translations.sheets.references import Reference, fingerprint, place_of
from builder.translations.texts import all_entries
from player.languages import name_of

COLUMN_WIDTHS = {
    "Language": 14,
    "Where": 34,
    "Original": 48,
    "Translation": 48,
    "Most characters": 16,
    "State": 14,
    "Note": 40,
    "Reference": 36,
}
STATES = {
    "missing": "Missing",
    "outdated": "Out of date",
    "translated": "Translated",
    "built_in": "Built in",
    "same": "Optional",
}


def texts_of(draft: Draft, language: str) -> list[Entry]:
    """Lists texts and links. Pictures and fonts have no place in a spreadsheet."""
    return [entry for entry in all_entries(draft, language) if not entry.is_upload]


def rows_for(draft: Draft, languages: Iterable[str]) -> Iterator[list[object]]:
    for language in languages:
        for entry in texts_of(draft, language):
            sent = entry.value or entry.built_in
            prints = place_of(entry.key), fingerprint(entry.original), fingerprint(sent)
            yield [
                name_of(language),
                f"{entry.group[:1].upper()}{entry.group[1:]}: {entry.translatable.label}",
                entry.original,
                sent,
                entry.translatable.max_length,
                STATES[entry.status],
                _note(entry),
                str(Reference(draft.game.pk, language.lower(), *prints)),
            ]


def _note(entry: Entry) -> str:
    notes = {
        f"The original used to be: {entry.source}": entry.status == "outdated",
        "Keep what is in {braces} as it is.": "{" in entry.original,
        "Leave it empty to use the same link.": entry.translatable.kind == "link",
        "Visitors see this as soon as it is imported.": is_of_prize(entry.key),
    }
    return "\n".join(note for note, applies in notes.items() if applies)
