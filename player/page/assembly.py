"""A document becomes a game's HTML, scripts, styles and config: for its page, or for an ad."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from player.document import Document
from player.page.layers import compose, layer_parts_for
from player.page.markup import markup, opening_scene
from player.page.parts import parts_for
from player.page.prize_texts import without_prize
from player.page.theme import FileUrl, theme
from player.page.words import WORDS, wording
from player.page.writing import writing_for
from player.releases.facts import FACTS
from player.releases.public import titled
from player.rules import Settings
from player.rules.fingerprints import progress_fingerprint

BUNDLES = Path(__file__).parents[1] / "static" / "player"
CLOSED_SCENES = ("coming_soon", "ended")
# What a document holds beside its settings, and the core reads.
CONTENT = ("name", "items", "item_count", "scenes", "triggers")
ONLY_IN_HTML = ("no_script", "board", "rules")


class Assembly(NamedTuple):
    markup: str
    config: str  # JSON
    early_script: str  # answers taps until `script`, the runtime, has arrived
    script: str
    style: str
    no_script: str


def playable(document: Document) -> Document:
    """Returns the document without the name, items and scenes that a game in play never shows."""
    shown = titled(document)
    shown["items"] = shown["items"][: document["item_count"]]
    shown["scenes"] = {
        name: scene for name, scene in shown["scenes"].items() if name not in CLOSED_SCENES
    }
    shown["layers"] = {
        name: layers for name, layers in shown["layers"].items() if name not in CLOSED_SCENES
    }
    return shown


def assemble(
    document: Document, extras: Iterable[str], config: Mapping[str, object], url_of: FileUrl
) -> Assembly:
    """Joins the core, the parts that the game uses, and `extras` with the `config` they need."""
    parts = list(dict.fromkeys([*parts_for(document), *extras, *layer_parts_for(document)]))
    if "prizes" not in parts:
        document = without_prize(document)
    has_code = "codes" in parts or "prizes" in parts
    words = {
        key: wording(key, document["words"], document["language"])
        for key, word in WORDS.items()
        if word.part in ("", *parts)
    }
    writing = writing_for(document, words.values())
    parts = [*writing.parts, *parts]  # first, as the others write their texts through these
    needed = {name: value for name, value in document.items() if _is_read(name, value, parts)}
    layer_config, layer_style = compose(document, has_code)
    needed |= layer_config
    if "codes" in parts and "prizes" in parts:
        needed["has_reward_code"] = True
    if "progress" in parts:
        needed["rules"] = progress_fingerprint(document)
    shipped = _with_urls(needed, url_of)
    if "cta_url" in shipped and not has_code:
        shipped["cta_url"] = shipped["cta_url"].replace("{code}", "")
    opening = None if config.get("scene") else opening_scene(document, parts)
    said = {key: word for key, word in words.items() if key not in ONLY_IN_HTML}
    scripts = [*parts, "core"]  # each part adds itself to a list, and the core then starts them
    return Assembly(
        markup(document, parts, words, opening),
        inert_json({**shipped, "words": said, **writing.config, **config}),
        f"((earlyParts,parts)=>{{{_joined(scripts, 'early.js')}}})([],[])",
        f"takeOver((early,parts)=>{{{_joined(scripts, 'js')}}})",
        theme(document, url_of) + _joined(["core", *parts], "css") + layer_style,
        words["no_script"],
    )


@cache
def bundle(name: str) -> str:
    return (BUNDLES / name).read_text(encoding="utf-8").strip()


def inert_json(value: object) -> str:
    """Writes JSON with no "<" in it, so that nobody's text can close a script element."""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")


def _with_urls(value: Any, url_of: FileUrl) -> Any:
    if isinstance(value, list):
        return [_with_urls(each, url_of) for each in value]
    if not isinstance(value, dict):
        return value
    if "file" in value:
        return url_of(value)  # type: ignore[arg-type]
    return {name: _with_urls(each, url_of) for name, each in value.items()}


def _is_read(name: str, value: object, parts: list[str]) -> bool:
    """Says whether the browser needs a value. The core reads one that is absent as off."""
    if name in CONTENT or name in Settings.__required_keys__:
        return True
    if name == "outcomes":
        return bool(value)
    readers = FACTS.get(name, {}).get("read_by", ())
    is_off = value is False or value in ("", None)
    return any(part in parts for part in readers) or ("core" in readers and not is_off)


def _joined(parts: list[str], extension: str) -> str:
    return "".join(_bundles_of(part).get(extension, "") for part in parts)


@cache
def _bundles_of(part: str) -> dict[str, str]:
    """Reads a part's scripts and styles, by their extensions."""
    names = (path.name for path in BUNDLES.glob(f"{part}.*"))
    found = {name.partition(".")[2]: bundle(name) for name in names}
    if not found:
        raise ValueError(f"There is no part “{part}”. Build it with ./run bundle.")
    return found
