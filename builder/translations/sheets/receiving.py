"""Takes a translator's rows into a draft: all of them, or none."""

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from builder.games.drafts import Draft
from builder.games.models import Game
from builder.games.translating import Entry, Wording, with_entries
from builder.translations.languages import locked_draft
from builder.translations.prize_texts import save_prize_texts
from builder.translations.sheets.cells import Converted
from builder.translations.sheets.damage import damage_to
from builder.translations.sheets.references import Reference, fingerprint, place_of
from builder.translations.sheets.refusal import Refused
from builder.translations.sheets.rows import Row, rows_in
from builder.translations.sheets.sending import texts_of
from builder.translations.texts import cleaned_text, parted
from player.languages import name_of
from player.text.lines import fold

MAX_PROBLEMS = 50
Edits = dict[str, dict[str, Wording]]  # by language, then by the entry's key


def import_sheet(
    game: Game, content: bytes, by: User, only: str = "", *, with_prizes: bool = False
) -> Edits:
    """Saves what the translator changed, and returns it. `only` refuses other languages.

    Changes to prizes' texts are checked and returned too, but saved only `with_prizes`.
    """
    rows = rows_in(content)
    with locked_draft(game) as draft:
        _check_whose(draft, [row.reference for row in rows if row.reference], only)
        edits = _edits_in(draft, rows)
        changed = draft
        for language, wordings in edits.items():
            of_draft, of_prizes = parted(wordings)
            if of_draft:
                changed = with_entries(changed, language, of_draft)
            if with_prizes:
                save_prize_texts(game, language, of_prizes, by)
        if changed is not draft:
            changed.save(by)
    return edits


def _check_whose(draft: Draft, references: list[Reference], only: str) -> None:
    """Refuses a file that is wrong as a whole once, and not in each of its rows."""
    if not references:
        raise Refused("No row of this file has a reference. Download the texts again.")
    if all(each.game != draft.game.pk for each in references):
        raise Refused("This file holds another game’s texts. Import it in that game.")
    if only and any(each.language != only.lower() for each in references):
        raise Refused(
            f"This file holds texts in another language than {name_of(only)}. "
            "Import it on the Languages tab, which takes every language."
        )


def _edits_in(draft: Draft, rows: list[Row]) -> Edits:
    reader, problems = _Reader(draft), []
    for row in rows:
        try:
            reader.take(row)
        except ValidationError as error:
            problems.append(f"{row.name}: {' '.join(error.messages)}")
        if len(problems) == MAX_PROBLEMS:
            raise Refused(*problems, "The rows after these were not checked.")
    if problems:
        raise Refused(*problems)
    return reader.edits


class _Reader:
    """Collects the edits. It raises ValidationError for a row that cannot be taken."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.edits: Edits = {}
        self.codes = {code.lower(): code for code in draft.translations}
        self.named = {fold(name): code for code in draft.translations for name in _names(code)}
        self.entries: dict[str, dict[str, Entry]] = {}
        self.first_rows: dict[tuple[str, str], Row] = {}

    def take(self, row: Row) -> None:
        if not (reference := row.reference):
            raise ValidationError(
                "The reference is missing, changed or in another column. "
                "Copy it from a new download, or delete the row."
            )
        # An untouched cell must not undo what was edited in Pairplay since the download.
        if row.translation and fingerprint(row.translation) == reference.sent:
            return
        language, entry = self._find(row, reference)
        if entry and fingerprint(entry.original) == reference.original:
            _check_original_is_intact(row, entry)
        if not row.translation:
            return
        if not entry:
            raise ValidationError("The game no longer has this text or language. Delete the row.")
        if fingerprint(entry.original) not in (reference.original, fingerprint(row.original)):
            raise ValidationError(
                f"The original has changed to “{entry.original}”. Put that in the row’s Original "
                "cell and check the translation, or delete the row."
            )
        first = self.first_rows.setdefault((language, entry.key), row)
        if first.translation != row.translation:
            raise ValidationError(f"{first.name} translates this text differently. Delete one.")
        if damage := damage_to(row.translation, entry.original):
            raise ValidationError(damage)
        value = cleaned_text(self.draft, entry, str(row.translation))
        if value and (value, entry.original) != (entry.value, entry.source):
            self.edits.setdefault(language, {})[entry.key] = Wording(value, entry.original)

    def _find(self, row: Row, reference: Reference) -> tuple[str, Entry | None]:
        if reference.game != self.draft.game.pk:
            raise ValidationError("This text belongs to another game. Delete the row.")
        if not (language := self.codes.get(reference.language)):
            return "", None
        if row.language and self.named.get(fold(row.language)) != language:
            raise ValidationError(
                f"This row was downloaded for {name_of(language)}, but its Language cell says "
                "otherwise. Each language needs its own download."
            )
        if language not in self.entries:
            texts = texts_of(self.draft, language)
            self.entries[language] = {place_of(entry.key): entry for entry in texts}
        return language, self.entries[language].get(reference.place)


def _names(code: str) -> tuple[str, ...]:
    return code, name_of(code), name_of(code, code)


def _check_original_is_intact(row: Row, entry: Entry) -> None:
    """Catches a translation typed over the original, and a sort that left columns behind."""
    is_words = any(map(str.isalpha, row.original)) and not isinstance(row.original, Converted)
    if is_words and _letters(row.original) != _letters(entry.original):
        raise ValidationError(
            damage_to(row.original, entry.original)
            or f"The Original cell should read “{entry.original}”. It was typed over, or only some "
            "columns were sorted. Put it back, with its translation in the Translation column."
        )


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))
