"""Lists what a translation can change: texts, links, pictures and fonts."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from django.db.models import Model
from django.utils.text import capfirst

from builder.assets.models import Font
from builder.games.drafts import Draft
from builder.games.layer_names import name_of_layer
from builder.games.models import Game
from builder.games.models.fields import LinkField
from builder.games.models.scene import BOARD, LIMIT, label_of
from builder.games.models.wording_settings import MAX_WORD_LENGTH
from builder.games.overlays.questions import questions_by_id
from builder.games.overlays.used_words import used_words
from player.page.words import WORDS

Kind = Literal["text", "link", "picture", "font"]

MAX_QUESTION_LENGTH = 300
LEAD_FORM, REWARD = "Lead form", "Reward"
GROUPS = {
    "Links and small print": (
        "cta_url", "app_store_url", "google_play_url", "small_print", "rules_url",
    ),
    LEAD_FORM: (
        "lead_terms_text", "lead_marketing_text", "lead_age_text",
        "lead_terms_url", "lead_privacy_url",
    ),
    REWARD: ("code_fallback",),
    "Link preview": ("public_title", "public_description", "public_picture"),
    "Pictures and fonts": (
        "item_background", "logo", "background_portrait", "background_landscape",
        "font", "heading_font",
    ),
}  # fmt: skip
SETTINGS = [name for names in GROUPS.values() for name in names]
OF_ITEM = {
    "text": "text",
    "image": "picture",
    "second_text": "second text",
    "second_image": "second picture",
    "label": "for screen readers",
}
OF_SCENE = ("headline", "text", "button", "image")
OF_LAYER = {"text": "words", "image": "picture", "alt": "for screen readers"}


@dataclass(frozen=True)
class Translatable:
    path: str
    label: str
    group: str
    kind: Kind
    original: str  # an upload's id, for a picture or a font
    max_length: int | None


def translatables(draft: Draft) -> list[Translatable]:
    """Lists what visitors meet, and the fonts even where the game has none."""
    game = draft.game
    unused = {LEAD_FORM: game.lead_form == "none", REWARD: game.reward_code != "unique"}
    hidden = [f"items.{n}." for n in range(game.items_needed, len(draft.items))]
    hidden += [] if game.show_intro or game.preview_time else ["scenes.intro."]
    unsaid = {f"words.{key}" for key in WORDS.keys() - used_words(draft)}
    return [
        each
        for each in _everything(draft)
        if (each.original or each.kind == "font")
        and each.path not in unsaid
        and not (each.path.startswith(tuple(hidden)) or _is_unused(each, unused))
    ]


def originals(draft: Draft) -> dict[str, str]:
    """Gives the game's own value at every path that a translation may have, used or not."""
    return {each.path: each.original for each in _everything(draft)}


def _is_unused(each: Translatable, groups: dict[str, bool]) -> bool:
    return not each.path.startswith("scenes.") and groups.get(each.group, False)


def _everything(draft: Draft) -> Iterator[Translatable]:
    yield from _scenes(draft)
    for n, item in enumerate(draft.items):
        for name, label in OF_ITEM.items():
            yield _of(item, name, f"items.{n}.", "Items", f"Item {n + 1}, {label}")
    for group, names in GROUPS.items():
        if group == LEAD_FORM:
            yield from _questions(draft.game)
        yield from (_of(draft.game, name, "", group) for name in names)
    for key, word in WORDS.items():
        original = draft.game.words.get(key) or word.default
        yield Translatable(f"words.{key}", word.label, "Wording", "text", original, MAX_WORD_LENGTH)


def _scenes(draft: Draft) -> Iterator[Translatable]:
    for key in dict.fromkeys(["intro", BOARD, *draft.scenes, LIMIT]):
        scene = draft.scenes.get(key)
        group, path = str(scene or label_of(key)), f"scenes.{key}."
        if scene:
            yield from (_of(scene, name, path, group) for name in OF_SCENE)
        for layer in draft.layers.get(key, []):
            called = name_of_layer(vars(layer) | {"image": layer.image_id})
            for name, label in OF_LAYER.items():
                yield _of(layer, name, f"{path}layers.{layer.uid}.", group, f"{called}, {label}")


def _questions(game: Game) -> Iterator[Translatable]:
    for number, (key, question) in enumerate(questions_by_id(game.lead_questions).items(), 1):
        texts = {"label": (f"Question {number}", question["label"])}
        for n, choice in enumerate(question["choices"]):
            texts[f"choices.{n}"] = f"Question {number}, choice {n + 1}", choice
        for step, (label, text) in texts.items():
            path = f"lead_questions.{key}.{step}"
            yield Translatable(path, label, LEAD_FORM, "text", text, MAX_QUESTION_LENGTH)


def _of(part: Model, name: str, path: str, group: str, label: str = "") -> Translatable:
    field: Any = part._meta.get_field(name)
    kind: Kind = "link" if isinstance(field, LinkField) else "text"
    if field.is_relation:
        kind = "font" if field.related_model is Font else "picture"
    label = label or str(capfirst(field.verbose_name))
    original = getattr(part, field.attname) or ""
    return Translatable(path + name, label, group, kind, original, field.max_length)
