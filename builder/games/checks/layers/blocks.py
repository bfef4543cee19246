"""Checks that a composed scene has a place for what the game's settings promise."""

from collections.abc import Iterator

from builder.games.checks.finding import Finding
from builder.games.checks.layers.composition import Composition
from builder.games.models.scene import BOARD
from player.rules import outcome_of

CONTROLS = ("sound", "music", "allow_pause", "allow_restart")


def check(scene: Composition, has_prizes: bool) -> Iterator[Finding]:
    for block, lack in _needed(scene, has_prizes):
        if not scene.has(block):
            message = f"In {scene.name}, {lack}. Add the {block} block."
            yield Finding("warning", f"scenes.{scene.key}.layers", message)


def _needed(scene: Composition, has_prizes: bool) -> Iterator[tuple[str, str]]:
    document = scene.document
    if outcome_of(document, scene.key) == "won":
        says_code = any("{code}" in layer.get("text", "") for layer in scene.layers.values())
        if has_prizes:
            yield "reward", "the prize has no place, so it stands below the design and shrinks it"
        elif document["reward_code"] != "none" and not says_code:
            yield "reward", "nothing shows winners their code"
        if document["leaderboard"]:
            yield "leaderboard", "nothing shows the leaderboard"
    elif scene.key == BOARD and scene.has("board") and any(map(document.get, CONTROLS)):
        yield "controls", "the buttons to mute, pause or restart have no place"
