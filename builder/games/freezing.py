"""Turns a draft into a release's document."""

from typing import Any, cast

from builder.assets.models import Picture
from builder.games.drafts import Draft
from builder.games.lettering import FONTS, add_fonts
from builder.games.models import Item, Layer, Scene, Trigger
from builder.games.models.ability_settings import parse_levels
from builder.games.models.game import DRAFT_SETTINGS
from builder.games.models.lead_settings import parse_questions
from builder.games.models.scene import ONLY_LAYERS
from builder.games.models.sound_settings import EFFECTS
from builder.games.overlays import Edition, editions
from builder.games.symbols import symbols
from player import document as shape
from player.models.campaign import CODE_LIMITS
from player.releases.patches import patch_between

# The longer side that a picture needs, in pixels, to be sharp on a phone.
CARD, LOGO, SCENE, BACKDROP = 384, 384, 768, 1536
PICTURE_SIDES = {"item_background": CARD, "logo": LOGO}  # any other may fill the frame


def freeze(draft: Draft) -> shape.Document:
    """Freezes the game, with a patch for each of its other editions."""
    if not (draft.translations or draft.variants):
        return _plain(draft)
    return with_patches(frozen_editions(draft))


def frozen_editions(draft: Draft) -> list[tuple[Edition, shape.Document]]:
    every = list(editions(draft))
    documents = [_without_fonts(each.draft) for each in every]
    add_fonts([each.draft for each in every], documents)
    return list(zip(every, map(_typed, documents), strict=True))


def with_patches(frozen: list[tuple[Edition, shape.Document]]) -> shape.Document:
    """Folds the editions into the first one's document, which is the game's own."""
    own = varied = frozen[0][1]
    translations: dict[str, shape.Patch] = {}
    variants: list[shape.Variant] = []
    for (variant, language, _), document in frozen[1:]:
        if variant and not language:
            varied, patch = document, patch_between(own, document)
            about: Any = {"id": variant.key, "name": str(variant), "weight": variant.weight}
            variants.append(about | {"patch": patch, "translations": {}})
        elif language and not variant:
            translations[language] = patch_between(own, document)
        elif language and (patch := patch_between(varied, document)) != translations[language]:
            variants[-1]["translations"][language] = patch
    patches = {"translations": translations, "variants": variants}
    return _typed({**own, **{name: value for name, value in patches.items() if value}})


def _plain(draft: Draft) -> shape.Document:
    document = _without_fonts(draft)
    add_fonts([draft], [document])
    return _typed(document)


def _typed(document: dict[str, Any]) -> shape.Document:
    return cast(shape.Document, document)


def _without_fonts(draft: Draft) -> dict[str, Any]:
    game = draft.game
    settings: dict[str, Any] = {name: getattr(game, name) for name in DRAFT_SETTINGS}
    for name, value in settings.items():
        if isinstance(value, Picture):
            settings[name] = value.image(PICTURE_SIDES.get(name, BACKDROP))
    items = [_item(item, n) for n, item in enumerate(draft.items[: game.items_needed], 1)]
    if game.fill_with_symbols:
        items += symbols(game.items_needed - len(items), game.card_colour)
    settings["levels"] = parse_levels(game.levels) if game.level_mode == "list" else []
    for name, is_on in _sounds_on(draft).items():
        settings[name] = settings[name].audio() if is_on and settings[name] else None
    settings["lead_questions"] = parse_questions(game.lead_questions)
    settings["shared_code"] = game.shared_code if game.reward_code == "shared" else ""
    settings |= {name: getattr(game, name) for name in CODE_LIMITS}
    scenes = {kind: _scene(scene) for kind, scene in draft.scenes.items()}
    if not (game.show_intro or game.preview_time):  # a preview waits for a tap on Start
        del scenes["intro"]
    layers = {
        key: [_layer(layer, draft.items) for layer in layers]
        for key, layers in draft.layers.items()
        if layers and (key in scenes or key in ONLY_LAYERS)
    }
    outcomes = {key: scene.outcome for key, scene in draft.scenes.items() if scene.outcome}
    if not _has_cta(scenes, outcomes, layers):
        settings["cta_url"] = ""
    if draft.kept_texts:
        settings["kept_texts"] = draft.kept_texts
    parts = {
        "format": shape.FORMAT,
        "name": game.name,
        "items": items,
        "item_count": len(items),
        "scenes": scenes,
        "layers": layers,
        "outcomes": outcomes,
        "triggers": [_trigger(trigger) for trigger in draft.triggers],
    }
    return settings | parts | {name: [] for name in FONTS}


def _sounds_on(draft: Draft) -> dict[str, bool]:
    """Says whether each sound can be heard. An action plays its own even in a silent game."""
    actions = (action for trigger in draft.triggers for action in trigger.actions)
    played = {f"sound_{action['sound']}" for action in actions if action["type"] == "sound"}
    effects = {name: draft.game.sound or name in played for name in EFFECTS}
    return effects | {"sound_music": draft.game.music}


def _has_cta(
    scenes: dict[str, shape.Scene], outcomes: dict[str, str], layers: dict[str, list[shape.Layer]]
) -> bool:
    """Whether any button leads to the link: a winning scene's own, or one among the layers."""
    winning = ["end_card", *(key for key, outcome in outcomes.items() if outcome == "won")]
    buttons = (each for scene in layers.values() for each in scene if each["type"] == "button")
    return any(scenes[key]["button"] for key in winning) or any(
        button["action"] == "cta" for button in buttons
    )


def _item(item: Item, number: int) -> shape.Item:
    sides = [(item.image, item.text), (item.second_image, item.second_text)]
    faces = [
        shape.Face(image=picture.image(CARD)) if picture else shape.Face(text=text)
        for picture, text in sides
        if picture or text
    ]
    return {"label": item.label or item.text or item.second_text or f"#{number}", "faces": faces}


def _scene(scene: Scene) -> shape.Scene:
    return {
        "headline": scene.headline,
        "text": scene.text,
        "image": scene.image.image(SCENE) if scene.image else None,
        "button": scene.button,
    }


def _layer(layer: Layer, items: list[Item]) -> shape.Layer:
    frozen = layer.stated()
    frozen.pop("locked", None)
    frozen.pop("image", None)
    picture = layer.image
    if not picture and layer.item and layer.item <= len(items):
        picture = items[layer.item - 1].image or items[layer.item - 1].second_image
    if picture and layer.type in ("picture", "button"):
        frozen["image"] = picture.image(_side_for(layer, picture))
    return cast(shape.Layer, frozen)


def _side_for(layer: Layer, picture: Picture) -> int:
    """Gives the picture's longer side as it is drawn on a phone, held whichever way needs more."""
    largest = picture.renditions[-1]
    width, height = largest["width"], largest["height"]
    fitted = max if layer.fit == "cover" else min
    frames = [
        (layer.portrait, SCENE, BACKDROP),
        (layer.landscape or layer.portrait, BACKDROP, SCENE),
    ]
    scale = max(
        fitted(box[2] * across / width, box[3] * down / height) for box, across, down in frames
    )
    return int(scale / 100 * max(width, height))


def _trigger(trigger: Trigger) -> dict[str, Any]:
    optional = {"actions": trigger.actions, "only_if": trigger.only_if}
    return {
        "id": trigger.uid,
        "name": str(trigger),
        "variable": trigger.variable,
        "comparison": trigger.comparison,
        "basis": trigger.basis,
        "value": trigger.value,
        "scene": trigger.scene or None,
        "webhook": trigger.webhook,
        **{name: value for name, value in optional.items() if value},
    }
