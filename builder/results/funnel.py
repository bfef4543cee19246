"""The funnel's steps, each defined once for the admin, the API and the spreadsheets."""

from collections.abc import Mapping
from typing import NamedTuple


class Step(NamedTuple):
    label: str
    definition: str
    base: str = ""  # the step that its rate is a share of


STEPS = {
    "views": Step("Views", "Times that the game was loaded."),
    "starts": Step("Starts", "Plays in which a card was turned.", "views"),
    "finishes": Step("Finishes", "Plays with a round that was won or lost.", "starts"),
    "wins": Step("Wins", "Plays with a round that was won.", "finishes"),
    "clicks": Step("CTA clicks", "Plays in which the CTA was tapped.", "views"),
    "leads": Step("Leads", "Plays in which the form was sent.", "views"),
}


def share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def rates(counts: Mapping[str, int]) -> dict[str, float | None]:
    return {
        name: share(counts[name], counts[step.base]) for name, step in STEPS.items() if step.base
    }
