"""A game with all its parts, saved or not. The editor, game files and the API all make one."""

from copy import copy, deepcopy
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F

from builder.games.models import Game, Item, Layer, Scene, Translation, Trigger, Variant
from builder.games.models.game import DRAFT_SETTINGS, LIVE_SETTINGS
from builder.games.presets import PRESETS, SCENES
from builder.games.prize_tiers import copies_of, prizes_of, take_in
from player.models import Prize
from player.models.campaign import CODE_LIMITS, ENTRY_SETTINGS

Part = TypeVar("Part", Item, Layer, Scene, Translation, Trigger, Variant)


class Overtaken(Exception):
    """Someone else saved the game after this draft was read."""


@dataclass
class Draft:
    game: Game
    items: list[Item]
    scenes: dict[str, Scene]
    triggers: list[Trigger]
    layers: dict[str, list[Layer]] = field(default_factory=dict)  # by scene, lowest first
    translations: dict[str, Translation] = field(default_factory=dict)  # by language
    variants: list[Variant] = field(default_factory=list)
    # The uploads that those two name, by kind and id, once they have been looked up.
    uploads: dict[tuple[Any, str], Any] = field(default_factory=dict, compare=False, repr=False)
    # In a translated edition, the English texts of ours that its translator chose to keep.
    kept_texts: list[str] = field(default_factory=list)
    # Those that come with a copy or a game file. None leaves the game its own, which are live.
    prizes: list[Prize] | None = None

    @classmethod
    def from_preset(cls, name: str) -> Self:
        preset = PRESETS[name]
        triggers = [Trigger(**trigger) for trigger in preset.triggers]
        return cls(Game(preset=name, **preset.settings), [], _default_scenes(name), triggers)

    @classmethod
    def of(cls, game: Game) -> Self:
        scenes = _default_scenes(game.preset) | {scene.kind: scene for scene in game.scenes.all()}
        layers: dict[str, list[Layer]] = {}
        for layer in game.layers.all():
            layers.setdefault(layer.lies_on, []).append(layer)
        items, triggers = list(game.items.all()), list(game.triggers.all())
        translations = {each.language: each for each in game.translations.all()}
        return cls(game, items, scenes, triggers, layers, translations, list(game.variants.all()))

    def endings(self) -> list[str]:
        """Lists the scenes that a trigger may open."""
        return [*Trigger.Opens.values, *(key for key, s in self.scenes.items() if s.outcome)]

    def duplicate(self, name: str) -> "Draft":
        """Makes a new game with this draft, and none of its schedule, releases or endpoints."""
        kept = ["workspace_id", "preset", "allowed_sites", "time_zone", "keep_leads_for"]
        kept += [*CODE_LIMITS, *ENTRY_SETTINGS, *DRAFT_SETTINGS]
        game = Game(
            name=name, slug=Game.free_slug(name), **{n: getattr(self.game, n) for n in kept}
        )
        scenes = {kind: copy(scene) for kind, scene in self.scenes.items()}
        layers = {key: list(map(copy, layers)) for key, layers in self.layers.items()}
        items, triggers = list(map(copy, self.items)), list(map(copy, self.triggers))
        translations = {
            language: Translation(
                language=language, changes=deepcopy(each.changes), sources=dict(each.sources)
            )
            for language, each in self.translations.items()
        }
        variants = [
            Variant(key=v.key, name=v.name, weight=v.weight, changes=deepcopy(v.changes))
            for v in self.variants
        ]
        prizes = copies_of(prizes_of(self.game)) or None
        return Draft(game, items, scenes, triggers, layers, translations, variants, prizes=prizes)

    @transaction.atomic
    def save(self, by: User | None = None) -> Game:
        game = self.game
        game.updated_by = by
        if game.pk:
            unchanged = Game.objects.filter(pk=game.pk, revision=game.revision)
            if not unchanged.update(revision=F("revision") + 1):
                raise Overtaken("Someone saved this game a moment ago. Try again.")
            game.revision += 1
            # Not the live release: someone may have published since this game was read.
            stamps = ["preset", "updated_at", "updated_by"]
            game.save(update_fields=[*LIVE_SETTINGS, *DRAFT_SETTINGS, *stamps])
        else:
            game.save()
        _replace(game, Item, self.items)
        _replace(game, Scene, list(self.scenes.values()))
        _replace(game, Trigger, self.triggers)
        for key, layers in self.layers.items():
            for layer in layers:
                layer.lies_on = key
        _replace(game, Layer, [layer for layers in self.layers.values() for layer in layers])
        for language, translation in self.translations.items():
            translation.language = language
        _replace(game, Translation, list(self.translations.values()))
        _replace(game, Variant, self.variants)
        if self.prizes is not None:
            take_in(game, self.prizes)
        return Game.objects.whole().get(pk=game.pk)


def _default_scenes(preset: str) -> dict[str, Scene]:
    own = PRESETS[preset].scenes
    return {kind: Scene(kind=kind, **scene | own.get(kind, {})) for kind, scene in SCENES.items()}


def _replace(game: Game, model: type[Part], parts: list[Part]) -> None:
    model.objects.filter(game=game).delete()
    for part in parts:
        part.pk, part.game = None, game
    model.objects.bulk_create(parts)
