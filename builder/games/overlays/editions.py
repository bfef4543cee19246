"""A draft in each of its variants and languages."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from builder.games.drafts import Draft
from builder.games.models import Translation, Variant
from builder.games.overlays.laying import item_order, lay_over
from builder.games.overlays.moves import Moves
from builder.games.overlays.paths import Changes, from_leaves, leaves
from builder.games.overlays.stock import is_looked_up, stock_texts
from player.releases.editions import ORIGINAL


class Edition(NamedTuple):
    variant: Variant | None  # None is the game itself
    language: str | None  # None is the game's own
    draft: Draft


class Varied:
    """One variant as a whole game, with the game's translations moved to where its parts stand."""

    def __init__(self, base: Draft, variant: Variant | None) -> None:
        self.base, self.changes = base, variant.changes if variant else {}
        self.draft = lay_over(base, self.changes)
        self.moves = None
        if variant and base.translations:
            items = {was: now for now, was in enumerate(item_order(base, self.changes))}
            self.moves = Moves(base, self.draft, items)

    def inherited(self, language: str) -> dict[str, Any]:
        values = leaves(self.base.translations[language].changes)
        return self.moves.by_path(values) if self.moves else values

    def own(self, language: str) -> dict[str, Any]:
        return leaves(self.changes.get("translations", {}).get(language, {}))

    def translation(self, language: str) -> Changes:
        return from_leaves(self.inherited(language) | self.own(language))

    def translated(self, language: str) -> Draft:
        values = self.inherited(language) | self.own(language)
        kept = {text for path, text in values.items() if is_looked_up(path, text)}
        draft = lay_over(self.draft, from_leaves(stock_texts(self.draft, language, kept) | values))
        draft.kept_texts = sorted(kept)
        draft.game.language, draft.game.right_to_left = language, False  # the language decides
        return draft


def edition_of(draft: Draft, variant: str = ORIGINAL, language: str | None = None) -> Draft:
    """Returns one edition as a plain draft. An unknown name falls back to the game's own."""
    varied = Varied(draft, _variant(draft, variant))
    return varied.translated(language) if language in draft.translations else varied.draft


def editions(draft: Draft) -> Iterator[Edition]:
    """Lists every edition, variant by variant, each in the game's own language first."""
    for variant in [None, *draft.variants]:
        varied = Varied(draft, variant)
        yield Edition(variant, None, varied.draft)
        for language in draft.translations:
            yield Edition(variant, language, varied.translated(language))


def promoted(draft: Draft, key: str) -> Draft:
    """Returns the draft in which this variant is the game, in every language, and no test runs."""
    varied = Varied(draft, _variant(draft, key))
    translations = {}
    for language, old in draft.translations.items():
        own = {p: text for p, text in old.sources.items() if not p.startswith("variants.")}
        sources = (varied.moves.by_path(own) if varied.moves else own) | sources_of(old, key)
        changes = varied.translation(language)
        translations[language] = Translation(language=language, changes=changes, sources=sources)
    return replace(varied.draft, translations=translations)


def sources_of(translation: Translation, variant: str) -> dict[str, str]:
    """Gives the originals behind a variant's own translation, by their paths in that variant."""
    prefix = f"variants.{variant}."
    return {
        path.removeprefix(prefix): text
        for path, text in translation.sources.items()
        if path.startswith(prefix)
    }


def _variant(draft: Draft, key: str) -> Variant | None:
    return next((each for each in draft.variants if each.key == key), None)
