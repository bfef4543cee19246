"""Checks the scenes that are composed from layers, on a phone either way up and at 300×250."""

from collections.abc import Iterator

from builder.games.checks.finding import Finding
from builder.games.checks.layers import blocks, covering, legibility, sizes, ways
from builder.games.checks.layers.composition import compositions
from builder.games.drafts import Draft
from player.document import Document


def check(draft: Draft, document: Document) -> Iterator[Finding]:
    composed = compositions(draft, document)
    yield from ways.check(draft, document, composed)
    for scene in composed.values():
        yield from blocks.check(scene, has_prizes=draft.game.has_prizes or bool(draft.prizes))
        yield from sizes.check(scene)
        yield from legibility.check(scene)
        yield from covering.check(scene)
