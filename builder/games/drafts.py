"""A game with all its parts, saved or not. The editor, game files and the API all make one."""

from dataclasses import dataclass
from typing import Self, TypeVar

from django.db import transaction

from builder.games.models import Game, Item, Scene, Trigger
from builder.games.models.game import DRAFT_SETTINGS, LIVE_SETTINGS
from builder.games.presets import PRESETS, SCENES

Part = TypeVar("Part", Item, Scene, Trigger)


@dataclass
class Draft:
    game: Game
    items: list[Item]
    scenes: dict[str, Scene]
    triggers: list[Trigger]

    @classmethod
    def from_preset(cls, name: str) -> Self:
        preset = PRESETS[name]
        triggers = [Trigger(**trigger) for trigger in preset.triggers]
        return cls(Game(preset=name, **preset.settings), [], _default_scenes(), triggers)

    @classmethod
    def of(cls, game: Game) -> Self:
        scenes = _default_scenes() | {scene.kind: scene for scene in game.scenes.all()}
        return cls(game, list(game.items.all()), scenes, list(game.triggers.all()))

    @transaction.atomic
    def save(self) -> Game:
        game = self.game
        if game.pk:
            # Not the live release: someone may have published since this game was read.
            game.save(update_fields=[*LIVE_SETTINGS, *DRAFT_SETTINGS, "preset", "updated_at"])
        else:
            game.save()
        _replace(game, Item, self.items)
        _replace(game, Scene, list(self.scenes.values()))
        _replace(game, Trigger, self.triggers)
        return game


def _default_scenes() -> dict[str, Scene]:
    return {kind: Scene(kind=kind, **scene) for kind, scene in SCENES.items()}


def _replace(game: Game, model: type[Part], parts: list[Part]) -> None:
    model.objects.filter(game=game).delete()
    for part in parts:
        part.pk, part.game = None, game
    model.objects.bulk_create(parts)
