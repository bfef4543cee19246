"""A release becomes one HTML page, with its script and styles inline."""

import json
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.core.files.storage import default_storage
from django.template.loader import render_to_string

from player.colours import channels, text_on
from player.document import Document, Image
from player.words import WORDS

BUNDLES = Path(__file__).parent / "static" / "player"
# In this order, so that a CTA tap is reported before the link can unload the page.
HOSTED = ("reports", "frame")


class Page(NamedTuple):
    html: str
    policy: str  # its Content-Security-Policy, which says nothing about framing


def stored_url(image: Image) -> str:
    return default_storage.url(image["file"])


def render(
    document: Document,
    *,
    parts: Iterable[str] = (),
    config: Mapping[str, object] | None = None,
    picture_url: Callable[[Image], str] = stored_url,
) -> Page:
    """`parts` names the bundles that join the core, and `config` adds what they need to know."""
    picture_sources = {"data:"}

    def with_urls(value: Any) -> Any:
        if isinstance(value, list):
            return [with_urls(each) for each in value]
        if not isinstance(value, dict):
            return value
        if "file" not in value:
            return {name: with_urls(each) for name, each in value.items()}
        url = picture_url(value)  # type: ignore[arg-type]
        picture_sources.add(_source_of(url))
        return url

    words = {key: document["words"].get(key) or word.default for key, word in WORDS.items()}
    shipped = with_urls({**document, "items": document["items"][: document["item_count"]]})
    parts = list(parts)
    # Each part adds itself to `parts`; the core comes last and starts them.
    script = f"(parts=>{{{''.join(bundle(f'{name}.js') for name in [*parts, 'core'])}}})([])"
    style = _palette(document) + "".join(_styles(name) for name in ["core", *parts])
    html = render_to_string(
        "player/page.html",
        {
            "name": document["name"],
            "words": words,
            "config": _inert_json({**shipped, "words": words, **(config or {})}),
            "script": script,
            "style": style,
        },
    )
    return Page(
        html,
        f"{_policy(style)}; script-src {_hash(script)}; connect-src 'self'; "
        f"img-src {' '.join(sorted(picture_sources))}",
    )


def render_notice(headline: str, text: str) -> Page:
    """The page that stands in for a game that cannot be played."""
    style = bundle("notice.css")
    context = {"headline": headline, "text": text, "style": style}
    return Page(render_to_string("player/notice.html", context), f"{_policy(style)}; img-src data:")


@cache
def bundle(name: str) -> str:
    return (BUNDLES / name).read_text(encoding="utf-8").strip()


@cache
def _styles(part: str) -> str:
    return bundle(f"{part}.css") if (BUNDLES / f"{part}.css").exists() else ""


def _palette(document: Document) -> str:
    colours = {
        "brand": document["brand_colour"],
        "page": document["background_colour"],
        "card": document["card_colour"],
    }
    colours |= {f"on-{name}": text_on(colour) for name, colour in colours.items()}
    # As bare channels, so that the styles can mix in their own opacity.
    rules = (f"--{name}:{','.join(map(str, channels(value)))}" for name, value in colours.items())
    return f":root{{{';'.join(rules)}}}"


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
