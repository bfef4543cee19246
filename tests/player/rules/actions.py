"""Triggers with actions that several tests share."""

from tests.documents import OUT_OF_MOVES, WIN, trigger


def add(variable, amount):
    return {"type": "add", "variable": variable, "amount": amount}


def when(variable, comparison, value, *actions, scene=None, **changes):
    return trigger(variable, comparison, value, scene, actions=list(actions), **changes)


LAST_CHANCE = when("moves", "drops_to", 0, add("moves", 3), id="last_chance", name="Last chance")
GOLD = WIN | {
    "id": "gold",
    "name": "Gold",
    "scene": "gold",
    "only_if": {"variable": "errors", "at_most": 1},
}
WITH_GOLD = {"triggers": [GOLD, WIN, OUT_OF_MOVES], "outcomes": {"gold": "won"}}
