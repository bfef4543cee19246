"""Says which of our words a game can show, from the same parts that make up its page."""

from typing import Any

from builder.games.drafts import Draft
from builder.games.models.game import DRAFT_FIELDS
from player.page.parts import hosted_parts_for, parts_for
from player.page.promotion import Promotion, promotion_parts
from player.page.words import WORDS
from player.page.words.codes import SENT_WITH_THE_ANSWER

BUTTON_WORDS = {"next": "next_level", "back": "back"}


def used_words(draft: Draft) -> set[str]:
    game, outline = draft.game, _outline(draft)
    others = {
        "labels": any(draft.layers.values()),
        "side_scenes": any(scene.title for scene in draft.scenes.values()),
        "languages": game.language_switch,
        "screen": game.leaderboard,
        "kiosk": game.kiosk_secret,
        "entry_mail": game.verify_email,
        "prize_mail": game.mail_prizes,
        SENT_WITH_THE_ANSWER: game.reward_code == "unique",
    }
    parts = {"", *parts_for(outline), *hosted_parts_for(outline)}
    parts |= set(promotion_parts(outline, Promotion.of(game)))
    parts |= {name for name, is_used in others.items() if is_used}
    return {key for key, word in WORDS.items() if word.part in parts} | _of_layers(draft)


def _of_layers(draft: Draft) -> set[str]:
    """Lists the words that label a counter or a button which has no text of its own."""
    bare = [layer for layers in draft.layers.values() for layer in layers if not layer.text]
    counters = {layer.counter for layer in bare if layer.type == "counter"}
    actions = {layer.action for layer in bare if layer.type == "button"}
    return counters | {word for action, word in BUTTON_WORDS.items() if action in actions}


def _outline(draft: Draft) -> Any:
    """Gives as much of a document as decides its words. Freezing would read every upload."""
    settings = {field.name: getattr(draft.game, field.attname) for field in DRAFT_FIELDS}
    layers = {
        key: [{"type": layer.type, "counter": layer.counter} for layer in layers]
        for key, layers in draft.layers.items()
    }
    triggers = [vars(trigger) for trigger in draft.triggers]
    return settings | {"items": [], "scenes": {}, "layers": layers, "triggers": triggers}
