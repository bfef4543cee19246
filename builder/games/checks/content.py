"""Checks on the pictures and words."""

from collections.abc import Iterator

from builder.games.checks.finding import Finding
from builder.games.drafts import Draft


def missing_parts(draft: Draft) -> Iterator[Finding]:
    game, have = draft.game, len(draft.items)
    if have < game.tiles // 2:
        yield Finding(
            "error",
            "tiles",
            f"{game.tiles} tiles need {game.tiles // 2} items, and the game has {have}. "
            "Add items, or use fewer tiles.",
        )
    if not game.item_background_id:
        yield Finding("error", "item_background", "The cards have no back. Add an Item Background.")
