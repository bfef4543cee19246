"""A release becomes one HTML page, with its script and styles inline."""

import json
from base64 import b64encode
from collections.abc import Iterable, Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.core.files.storage import default_storage
from django.template.loader import render_to_string

from player.document import Audio, Document, FontFile, Image
from player.parts import parts_for
from player.theme import FileUrl, theme
from player.words import WORDS

BUNDLES = Path(__file__).parent / "static" / "player"
CLOSED_SCENES = ("coming_soon", "ended")
STYLES_ONLY = {
    "format",
    "font",
    "language",
    "brand_colour",
    "card_colour",
    "card_shape",
    "background_colour",
    "background_colour_landscape",
}
SERVER_ONLY = {"codes_per_day", "codes_per_address", "one_code_per_email", "reward_code"}
# Settings that only these parts read.
READERS = {
    "matched_cards": {"matched"},
    "matched_time": {"matched"},
    "clock": {"clock"},
    "error_seconds": {"leaderboard"},
    "levels": {"levels"},
    "level_mode": {"levels"},
    "background_portrait": {"preview"},
    "background_landscape": {"preview"},
    "corner_radius": {"text_faces"},
    "shared_code": {"codes"},
    "code_fallback": {"codes"},
    "reward_level": {"codes", "leads"},
    **{name: {"leads"} for name in Document.__annotations__ if name.startswith("lead_")},
}


class Page(NamedTuple):
    html: str
    policy: str  # its Content-Security-Policy, which says nothing about framing


def stored_url(stored: Image | FontFile | Audio) -> str:
    return default_storage.url(stored["file"])


def render(
    document: Document,
    *,
    parts: Iterable[str] = (),
    config: Mapping[str, object] | None = None,
    picture_url: FileUrl = stored_url,
) -> Page:
    """The page has the parts that the document uses, then the caller's `parts`.

    `config` adds what those need to know. `picture_url` places fonts and sounds too.
    """
    playable = document.copy()
    playable["items"] = document["items"][: document["item_count"]]
    playable["scenes"] = {
        name: scene for name, scene in document["scenes"].items() if name not in CLOSED_SCENES
    }
    return _assemble(playable, parts, config or {}, picture_url)


def render_closed(
    document: Document, scene: str, *, parts: Iterable[str] = (), picture_url: FileUrl = stored_url
) -> Page:
    """The "coming_soon" or "ended" screen. It gives away no item, nor the code."""
    closed = document.copy()
    closed["items"] = []
    closed["scenes"] = {scene: document["scenes"][scene]}
    closed["always_show_cta"] = False
    closed["hint_after"] = None
    closed["reward_code"] = "none"
    closed["sound"] = closed["music"] = False
    return _assemble(closed, ["closed", *parts], {"scene": scene}, picture_url)


def render_notice(headline: str, text: str) -> Page:
    """The page that stands in for a game that cannot be played."""
    style = bundle("notice.css")
    context = {"headline": headline, "text": text, "style": style}
    return Page(render_to_string("player/notice.html", context), f"{_policy(style)}; img-src data:")


@cache
def bundle(name: str) -> str:
    return (BUNDLES / name).read_text(encoding="utf-8").strip()


def _assemble(
    document: Document, extras: Iterable[str], config: Mapping[str, object], url_of: FileUrl
) -> Page:
    picture_sources = {"data:"}
    connect_sources = {"'self'"}

    def with_urls(value: Any) -> Any:
        if isinstance(value, list):
            return [with_urls(each) for each in value]
        if not isinstance(value, dict):
            return value
        if "file" not in value:
            return {name: with_urls(each) for name, each in value.items()}
        url = url_of(value)  # type: ignore[arg-type]
        if "width" in value:
            picture_sources.add(_source_of(url))
        elif not url.startswith("data:"):  # a sound, which the page downloads itself
            connect_sources.add(_source_of(url))
        return url

    parts = list(dict.fromkeys([*parts_for(document), *extras]))
    words = {
        key: document["words"].get(key) or word.default
        for key, word in WORDS.items()
        if word.part in ("", *parts)
    }
    no_script = words.pop("no_script")
    shipped = with_urls({n: value for n, value in document.items() if _is_needed(n, value, parts)})
    if "cta_url" in shipped and "codes" not in parts:
        shipped["cta_url"] = shipped["cta_url"].replace("{code}", "")
    # Each part adds itself to `parts`; the core comes last and starts them.
    script = f"(parts=>{{{_joined([*parts, 'core'], 'js')}}})([])"
    style = theme(document, url_of) + _joined(["core", *parts], "css")
    html = render_to_string(
        "player/page.html",
        {
            "document": document,
            "words": {"no_script": no_script},
            "config": _inert_json({**shipped, "words": words, **config}),
            "script": script,
            "style": style,
        },
    )
    policy = [_policy(style), f"script-src {_hash(script)}"]
    policy.append(f"connect-src {' '.join(sorted(connect_sources))}")
    if font_sources := {_source_of(url_of(file)) for file in document["font"]}:
        policy.append(f"font-src {' '.join(sorted(font_sources))}")
    backdrops = document["background_portrait"], document["background_landscape"]
    picture_sources.update(_source_of(url_of(picture)) for picture in backdrops if picture)
    policy.append(f"img-src {' '.join(sorted(picture_sources))}")
    return Page(html, "; ".join(policy))


def _is_needed(setting: str, value: object, parts: list[str]) -> bool:
    """The runtime reads a switch, text or file that is absent as off."""
    if setting in READERS:
        return not READERS[setting].isdisjoint(parts)
    is_off = value is False or value in ("", None)
    return setting not in STYLES_ONLY | SERVER_ONLY and (not is_off or setting == "starting_moves")


def _joined(parts: list[str], extension: str) -> str:
    return "".join(_bundles_of(part).get(extension, "") for part in parts)


@cache
def _bundles_of(part: str) -> dict[str, str]:
    """A part has a script, styles or both."""
    found = {path.suffix[1:]: bundle(path.name) for path in BUNDLES.glob(f"{part}.*")}
    if not found:
        raise ValueError(f"There is no part “{part}”. Build it with ./run bundle.")
    return found


def _inert_json(value: object) -> str:
    """With no "<" in it, nobody's text can close the script element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _source_of(url: str) -> str:
    address = urlsplit(url)
    if address.netloc:
        return f"{address.scheme}://{address.netloc}" if address.scheme else address.netloc
    return f"{address.scheme}:" if address.scheme else "'self'"


def _policy(style: str) -> str:
    return f"default-src 'none'; base-uri 'none'; form-action 'none'; style-src {_hash(style)}"


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
