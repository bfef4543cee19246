"""Checks the words that visitors read: headlines, placeholders, and the letters of each font."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.text import Truncator, get_text_list

from builder.games.checks.finding import Finding, Fix
from builder.games.checks.naming import layer_name, scene_name
from builder.games.drafts import Draft
from builder.games.models.scene import LIMIT
from builder.games.presets import SCENES
from player.document import Document
from player.releases.public import PLACEHOLDER, title_of

FILLED = ("{score}", "{moves}", "{level}", "{code}", "{prize}")
FILLED_AT_LIMIT = ("{headline}", "{text}", "{time}")
BRACED = re.compile(r"\{+\s*(\w+)\s*\}+")
FONT_NAMES = {"font": "font", "heading_font": "heading font"}


class Text(NamedTuple):
    path: str
    where: str
    words: str
    font: str  # as a layer names it
    is_filled: bool = True
    capitals: bool = False


def check(draft: Draft, document: Document) -> Iterator[Finding]:
    texts = [*_scene_texts(draft, document), *_layer_texts(draft, document)]
    yield from _empty_headlines(draft, document)
    for text in texts:
        yield from _unknown_placeholder(text)
    yield from _missing_letters(draft, document, texts)


def _scene_texts(draft: Draft, document: Document) -> Iterator[Text]:
    for key, scene in document["scenes"].items():
        path, where = f"scenes.{key}", f"In {scene_name(draft, key)}, the"
        if key not in document["layers"]:
            yield Text(f"{path}.headline", f"{where} headline", scene["headline"], "heading")
            yield Text(f"{path}.text", f"{where} text", scene["text"], "body")
            yield Text(f"{path}.button", f"{where} button", scene["button"], "body", False)


def _layer_texts(draft: Draft, document: Document) -> Iterator[Text]:
    for key, layers in document["layers"].items():
        for index, layer in enumerate(layers):
            if layer["type"] in ("text", "button", "counter"):
                yield Text(
                    f"scenes.{key}.layers.{index}.text",
                    f"In {scene_name(draft, key)}, {layer_name(layer)}",
                    layer.get("text", ""),
                    layer.get("font", "body"),
                    capitals=layer.get("capitals", False),
                )


def _empty_headlines(draft: Draft, document: Document) -> Iterator[Finding]:
    for key, scene in document["scenes"].items():
        if not scene["headline"].strip() and key not in document["layers"]:
            path, usual = f"scenes.{key}.headline", SCENES.get(key, {}).get("headline")
            message = (
                f"In {scene_name(draft, key)}, the headline is empty, so visitors will read "
                f"“{title_of(document)}” there. Write one."
            )
            fix = Fix(f"Use “{usual}”", {path: usual}) if usual else None
            yield Finding("warning", path, message, fix)


def _unknown_placeholder(text: Text) -> Iterator[Finding]:
    filled = FILLED + (FILLED_AT_LIMIT if text.path.startswith(f"scenes.{LIMIT}.") else ())

    def meant(match: re.Match[str]) -> str:
        tidy = f"{{{match[1].lower()}}}"
        return tidy if tidy in filled else match[0]

    known = filled if text.is_filled else ()
    if not (wrong := next((m for m in BRACED.finditer(text.words) if m[0] not in known), None)):
        return
    fix = None
    if not text.is_filled:
        cure = "Move it to the headline or the text."
    elif meant(wrong) in filled:
        cure = f"Write {meant(wrong)}."
        if ".layers." not in text.path:
            fix = Fix(f"Use {meant(wrong)}", {text.path: BRACED.sub(meant, text.words)})
    else:
        cure = f"Only {get_text_list(list(filled), 'and')} are filled in."
    message = f"{text.where} will show {Truncator(wrong[0]).chars(30)} as it is typed. {cure}"
    yield Finding("warning", text.path, message, fix)


def _missing_letters(draft: Draft, document: Document, texts: list[Text]) -> Iterator[Finding]:
    game = draft.game
    setting_of = {"body": "font", "heading": "heading_font" if game.heading_font else "font"}
    shown = {"font": _other_words(draft, document), "heading_font": []}
    for text in texts:
        if text.font in setting_of:
            shown[setting_of[text.font]].append(text.words.upper() if text.capitals else text.words)
    for setting, name in FONT_NAMES.items():
        font = getattr(game, setting)
        if font and (lacking := font.missing(PLACEHOLDER.sub("", " ".join(shown[setting])))):
            fault = f"lacks “{lacking[:12]}”, so another font will show those characters."
            yield Finding("warning", setting, f"The {name} {fault}")


def _other_words(draft: Draft, document: Document) -> list[str]:
    game = draft.game
    words = [face.get("text", "") for item in document["items"] for face in item["faces"]]
    if document["lead_form"] != "none":
        words += [game.lead_terms_text, game.lead_marketing_text, game.lead_age_text]
        words += [each["label"] + "".join(each["choices"]) for each in document["lead_questions"]]
    return [*words, game.small_print, *game.words.values()]
