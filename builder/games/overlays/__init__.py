"""Translations and variants: partial games, which are laid over a draft."""

from builder.games.overlays.difference import difference
from builder.games.overlays.editions import Edition, edition_of, editions, promoted
from builder.games.overlays.following import carried_over, with_variant
from builder.games.overlays.laying import lay_over
from builder.games.overlays.paths import Changes, leaves, read_at, write_at
from builder.games.overlays.translatables import Translatable, translatables
from builder.games.overlays.validation import validated

__all__ = [
    "Changes",
    "Edition",
    "Translatable",
    "carried_over",
    "difference",
    "edition_of",
    "editions",
    "lay_over",
    "leaves",
    "promoted",
    "read_at",
    "translatables",
    "validated",
    "with_variant",
    "write_at",
]
