"""Checks that know the game. An error blocks publishing; a warning is advice."""

from builder.games.checks import content
from builder.games.checks.finding import Finding
from builder.games.drafts import Draft

__all__ = ["Finding", "check"]


def check(draft: Draft) -> list[Finding]:
    return [*content.missing_parts(draft)]
