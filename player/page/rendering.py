"""A release becomes one HTML page, with its scripts and styles inline."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.core.files.storage import default_storage
from django.template.loader import render_to_string

from player.document import Audio, Document, FontFile, Image
from player.languages import catalogue_for, is_right_to_left, translate
from player.page.assembly import assemble, bundle, playable
from player.page.policy import Policy, only_style
from player.page.theme import FileUrl
from player.releases.public import closed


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
    """Renders a playable page. `picture_url` gives the addresses of fonts and sounds too."""
    return _page(playable(document), parts, config or {}, picture_url)


def render_closed(
    document: Document,
    scene: str,
    *,
    parts: Iterable[str] = (),
    config: Mapping[str, object] | None = None,
    picture_url: FileUrl = stored_url,
) -> Page:
    """Renders the "coming_soon" or "ended" scene, which gives away no item and no code."""
    config = {**(config or {}), "scene": scene}
    return _page(closed(document, scene), [*parts, "closed"], config, picture_url)


def render_notice(headline: str, text: str, language: str = "en") -> Page:
    """Renders the page that stands in for a game, with our English texts put into `language`."""
    language = catalogue_for(language)
    style = bundle("notice.css")
    context = {
        "headline": translate(headline, language),
        "text": translate(text, language),
        "language": language,
        "right_to_left": is_right_to_left(language),
        "style": style,
    }
    html = render_to_string("player/notice.html", context)
    return Page(html, f"{only_style(style)}; img-src data:")


def with_host(policy: str, host: str) -> str:
    """Names the host in a policy, since 'self' may match nothing in a sandboxed frame."""
    return policy.replace("'self'", f"'self' http://{host} https://{host}")


def _page(
    document: Document, parts: Iterable[str], config: Mapping[str, object], url_of: FileUrl
) -> Page:
    policy, parts = Policy(url_of), list(parts)
    game = assemble(document, parts, config, policy.allowed_url)
    if "prizes" in parts:  # a prize's picture is named only once it is won
        policy.allow_pictures_beside(default_storage.url("prize"))
    context: dict[str, object] = {"document": document, "game": game}
    for name, pictures in _first_pictures(document).items():
        urls = (url_of(picture) for picture in pictures if picture)
        context[name] = dict.fromkeys(url for url in urls if not url.startswith("data:"))
    html = render_to_string("player/page.html", context)
    return Page(html, policy.text(game.style, game.early_script, game.script))


def _first_pictures(document: Document) -> dict[str, list[Image | None]]:
    """Lists the cards' pictures to preload, if the page opens on the board."""
    if "intro" in document["scenes"] or document["lead_form"] == "before_play":
        return {}  # they would hold up that scene's own, and there is time for them later
    items = document["items"] if document["level_mode"] == "single" else []
    faces = [face.get("image") for item in items for face in item["faces"]]
    return {"backs": [document["item_background"]], "faces": faces}
