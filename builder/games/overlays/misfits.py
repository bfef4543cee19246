"""Finds what is wrong with a variant as a whole, though each of its changes is sound."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError

from builder.games.drafts import Draft
from builder.games.files.layer_naming import about_layer
from builder.games.files.scenes import layer_misfit
from builder.games.models import Layer, Scene
from builder.games.models.item import MAX_ITEMS
from builder.games.models.layer import MAX_LAYERS
from builder.games.models.scene import MAX_OWN_SCENES, TOO_MANY_SCENES


def misfits(draft: Draft) -> Iterator[tuple[str, str]]:
    """Lists each fault with its path. An edit to the game can bring one about later, too."""
    yield from (draft.game.column_errors() | draft.game.level_errors()).items()
    if len(draft.items) > MAX_ITEMS:
        yield "items", f"A game can have {MAX_ITEMS} items at most. Remove some."
    for position, item in enumerate(draft.items):
        if item.is_empty:
            yield f"items.{position}", f"Item {position + 1} is empty. Give it a picture or a text."
    if sum(scene.is_own for scene in draft.scenes.values()) > MAX_OWN_SCENES:
        yield "scenes", TOO_MANY_SCENES
    for key, scene in draft.scenes.items():
        yield from ((f"scenes.{key}.{name}", message) for name, message in _unclean(scene))
    for key, layers in draft.layers.items():
        path = f"scenes.{key}.layers"
        if len(layers) > MAX_LAYERS:
            yield path, f"A scene can have {MAX_LAYERS} layers at most."
        for n, layer in enumerate(layers):
            for name, message in _unclean(layer):
                yield f"{path}.{n}.{name}", about_layer(layer.uid, message)
            for name, [message] in layer_misfit(draft, key, layer, layers[:n]).items():
                yield f"{path}.{n}.{name}", message
    endings = draft.endings()
    for n, trigger in enumerate(draft.triggers):
        if trigger.scene and trigger.scene not in endings:
            message = f"The trigger “{trigger}” opens a scene that is gone, or that ends no round."
            yield f"triggers.{n}.scene", f"{message} Choose another."


def _unclean(part: Scene | Layer) -> Iterator[tuple[str, str]]:
    try:
        part.clean()
    except ValidationError as error:
        yield from ((name, messages[0]) for name, messages in error.message_dict.items())
