"""Gathers every text of ours into the gettext template, with notes for translators."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from babel.messages import Catalog

from player.languages.catalogues import SINGULARS
from player.languages.defaults import NOTICES, SCENE_TEXTS, SETTING_TEXTS
from player.page.words import WORDS

HEADER = """\
# Pairplay: everything that a visitor sees or hears from us.
# Keep each {placeholder} as it is. Be brief: the game must fit a 300×250 slot."""
FIRST_MADE = datetime(2026, 12, 29, tzinfo=UTC)  # fixed, so that the same texts give the same file
PLACEHOLDERS = {
    "email": "an email address",
    "label": "a card’s name, or a field’s",
    "number": "the card’s place on the board",
    "penalty": "the seconds added for each error",
    "rank": "a place, such as 3",
    "result": "a number of seconds; “s” is the unit",
    "when": "a wait as the browser words it, such as “in 5 hours”",
}


def template(symbol_names: Iterable[str]) -> Catalog:
    catalog = Catalog(
        project="Pairplay", version="1", header_comment=HEADER, creation_date=FIRST_MADE
    )
    for text, note in _noted_texts(symbol_names):
        names = re.findall(r"\{(\w+)\}", text)
        meanings = [f"{{{name}}} is {PLACEHOLDERS[name]}" for name in names if name in PLACEHOLDERS]
        catalog.add(
            (SINGULARS[text], text) if text in SINGULARS else text,
            auto_comments=[note, *meanings],
        )
    return catalog


def _noted_texts(symbol_names: Iterable[str]) -> Iterator[tuple[str, str]]:
    yield from (SCENE_TEXTS | SETTING_TEXTS | NOTICES).items()
    yield from ((word.default, word.label) for word in WORDS.values())
    yield from ((name, "Read aloud: a noun for the drawing on a card") for name in symbol_names)
