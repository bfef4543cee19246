"""Turns a release back into a draft.

A release holds only what visitors meet. What lies unused in the draft, such as spare items or an
intro that is switched off, is kept.
"""

from copy import copy
from functools import partial

from django.contrib.auth.models import User
from django.db import transaction

from builder.assets.models import Font, Picture
from builder.games.drafts import Draft
from builder.games.freezing import freeze
from builder.games.lettering import FONTS
from builder.games.models import Game, Scene
from builder.games.models.game import DRAFT_FIELDS
from builder.games.models.scene import ONLY_LAYERS
from builder.games.models.sound_settings import EFFECTS
from builder.games.restoring.editions import restore_editions
from builder.games.restoring.lists import AS_TYPED
from builder.games.restoring.parts import Frozen, item_from, layer_from, own_items, trigger_from
from builder.games.restoring.uploads import Uploads
from player.models import Release

__all__ = ["Uploads", "draft_from", "restore"]

EMPTY_WHEN_UNUSED = ("levels", "shared_code", "cta_url", "sound_music", *EFFECTS)


@transaction.atomic
def restore(game: Game, release: Release, by: User | None = None) -> Game:
    """Saves the release as the draft. It raises Overtaken if `game` is not the latest save."""
    uploads = Uploads()
    draft = draft_from(game, release.document, uploads)
    uploads.save(game.workspace)
    return draft.save(by)


def draft_from(game: Game, document: Frozen, uploads: Uploads) -> Draft:
    current = Draft.of(game)
    draft = _thawed(current, document, uploads)
    restore_editions(draft, current, document, partial(_thawed, uploads=uploads))
    return draft


def _thawed(current: Draft, document: Frozen, uploads: Uploads) -> Draft:
    game = current.game
    items = [item_from(item, n, uploads) for n, item in enumerate(own_items(document), 1)]
    triggers = [trigger_from(trigger) for trigger in document["triggers"]]
    draft = Draft(_settings(game, document, uploads), items, {}, triggers, uploads=uploads.by_id)
    if len(items) >= draft.game.items_needed:
        draft.items += map(copy, current.items[len(items) :])
    _restore_scenes(draft, current, document, uploads)
    _keep_unused_settings(draft, game)
    for name in FONTS:  # last, as freezing with a font would store its rare letters
        setattr(draft.game, name, uploads.find(Font, document[name]))
    return draft


def _settings(game: Game, document: Frozen, uploads: Uploads) -> Game:
    restored = copy(game)
    for field in DRAFT_FIELDS:
        value = document[field.name]
        if field.name in AS_TYPED:
            value = AS_TYPED[field.name](value)
        elif field.is_relation:
            value = None if field.name in FONTS else uploads.find(field.related_model, value)
        setattr(restored, field.name, value)
    return restored


def _restore_scenes(draft: Draft, current: Draft, document: Frozen, uploads: Uploads) -> None:
    draft.scenes = {key: copy(scene) for key, scene in current.scenes.items() if not scene.is_own}
    for key, frozen in document["scenes"].items():
        draft.scenes[key] = Scene(
            kind=key,
            title=current.scenes[key].title if key in current.scenes else "",
            outcome=document["outcomes"].get(key, ""),
            **frozen | {"image": uploads.find(Picture, frozen["image"])},
        )
    for key in (*ONLY_LAYERS, *draft.scenes):
        layers = current.layers.get(key, [])
        if key not in ONLY_LAYERS and key not in document["scenes"]:
            draft.layers[key] = list(map(copy, layers))
            continue
        locked = {layer.uid for layer in layers if layer.locked}
        draft.layers[key] = [
            layer_from(layer | {"locked": layer["id"] in locked}, draft.items, uploads)
            for layer in document["layers"].get(key, [])
        ]


def _keep_unused_settings(draft: Draft, game: Game) -> None:
    """Keeps each value, such as a sound, that the restored settings give no way of showing."""
    restored = {name: getattr(draft.game, name) for name in EMPTY_WHEN_UNUSED}
    for name, value in restored.items():
        setattr(draft.game, name, value or getattr(game, name))
    frozen: Frozen = freeze(draft)
    for name, value in restored.items():
        if frozen[name]:
            setattr(draft.game, name, value)
