"""Checks each translation. A finding's field is `translations.<language>.<entry's key>`."""

from collections.abc import Iterator

from django.utils.text import Truncator

from builder.games.checks.finding import Finding
from builder.games.checks.texts import FONT_NAMES
from builder.games.drafts import Draft
from builder.games.overlays import edition_of
from builder.games.translating import PLACEHOLDER, Entry, entries_by_language
from player.languages import name_of

CONSENTS = ("lead_terms_text", "lead_marketing_text", "lead_age_text")
Fault = tuple[str, str]  # an entry's key, and the rest of a sentence that starts "In German,"


def check(draft: Draft) -> Iterator[Finding]:
    for language, entries in entries_by_language(draft, draft.translations).items():
        yield from check_language(draft, language, entries)


def check_language(draft: Draft, language: str, entries: list[Entry]) -> Iterator[Finding]:
    texts = [entry for entry in entries if entry.translatable.kind == "text"]
    for key, fault in [
        *_placeholders(texts),
        *_consents(draft, texts),
        *_hidden_changes(entries),
        *_missing_letters(draft, language, texts),
        *_unfinished(draft, entries),
    ]:
        message = f"In {name_of(language)}, {fault}"
        yield Finding("warning", f"translations.{language}.{key}", message)


def _quoted(entry: Entry) -> str:
    return (
        f"“{entry.translatable.label if entry.is_upload else Truncator(entry.original).chars(40)}”"
    )


def _placeholders(texts: list[Entry]) -> Iterator[Fault]:
    for entry in texts:
        if not entry.value:
            continue
        wanted, found = (set(PLACEHOLDER.findall(each)) for each in (entry.original, entry.value))
        faults = []
        if lost := ", ".join(sorted(wanted - found)):
            faults.append(f"has lost {lost}")
        if invented := ", ".join(sorted(found - wanted)):
            faults.append(f"has {invented}, which the original lacks")
        if faults:
            cure = "Keep what stands in braces exactly as it is."
            yield entry.key, f"the translation of {_quoted(entry)} {' and '.join(faults)}. {cure}"


def _consents(draft: Draft, texts: list[Entry]) -> Iterator[Fault]:
    own = name_of(draft.game.language)
    for entry in texts:
        if entry.translatable.path not in CONSENTS:
            continue
        wording = f"the consent wording {_quoted(entry)}"
        if entry.status == "missing" or entry.value == entry.original:
            yield entry.key, f"{wording} is not translated, so visitors would agree to it in {own}."
        elif entry.status == "outdated":
            yield entry.key, f"{wording} has changed, but visitors would agree to the old one."


def _hidden_changes(entries: list[Entry]) -> Iterator[Fault]:
    for entry in entries:
        if entry.is_hidden and not entry.value:
            fault = f"the game’s translation hides {_quoted(entry)}, a change in {entry.group}"
            yield entry.key, f"{fault}. Translate it for that variant."


def _missing_letters(draft: Draft, language: str, texts: list[Entry]) -> Iterator[Fault]:
    changes = draft.translations[language].changes
    if not any(getattr(draft.game, setting) or changes.get(setting) for setting in FONT_NAMES):
        return
    game = edition_of(draft, language=language).game
    setting_of = {"body": "font", "heading": "heading_font" if game.heading_font else "font"}
    layer_at = {
        f"scenes.{scene}.layers.{layer.uid}.text": layer
        for scene, layers in draft.layers.items()
        for layer in layers
    }
    shown = dict.fromkeys(FONT_NAMES, "")
    for entry in texts:
        usual = "heading" if entry.translatable.path.endswith(".headline") else "body"
        layer = layer_at.get(entry.translatable.path)
        words = PLACEHOLDER.sub("", entry.value or entry.built_in)
        if setting := setting_of.get(layer.font if layer else usual):
            shown[setting] += words.upper() if layer and layer.capitals else words
    for setting, name in FONT_NAMES.items():
        font = getattr(game, setting)
        if font and (lacking := font.missing(shown[setting])):
            yield setting, f"the {name} lacks “{lacking[:12]}”. Choose a font for this language."


def _unfinished(draft: Draft, entries: list[Entry]) -> Iterator[Fault]:
    """Counts what is missing or out of date, apart from what has a warning of its own."""
    own = name_of(draft.game.language)
    others = [
        e for e in entries if e.translatable.path not in CONSENTS and (e.value or not e.is_hidden)
    ]
    for status, fault in {
        "missing": f"missing, so visitors will read {own} there",
        "outdated": "out of date, because the original has changed",
    }.items():
        if found := [entry for entry in others if entry.status == status]:
            more = f"and {len(found) - 1} more are" if len(found) > 1 else "is"
            yield found[0].key, f"{_quoted(found[0])} {more} {fault}."
