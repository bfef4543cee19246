"""Tells a device what to keep, so that it can play with no network and from its home screen."""

from collections.abc import Iterator

from player.document import Document
from player.kiosk.page import Kiosk
from player.page.assembly import playable
from player.page.rendering import stored_url
from player.releases.editions import ORIGINAL, languages_of, variant_ids
from player.releases.public import closed


def shown_at(kiosk: Kiosk, variant: str = ORIGINAL, language: str | None = None) -> Document:
    """Gives as much of an edition as its page holds."""
    document = kiosk.release.edition(variant, language)
    return closed(document, kiosk.scene) if kiosk.scene else playable(document)


def file_urls(kiosk: Kiosk) -> list[str]:
    """Lists the pictures, fonts and sounds of every edition."""
    document = kiosk.release.document
    editions = [
        shown_at(kiosk, variant, language)
        for variant in variant_ids(document)
        for language in languages_of(document)
    ]
    return sorted(set(_urls_in(editions)))


def manifest(kiosk: Kiosk) -> dict[str, object]:
    """Describes the kiosk as a web app, since only an installed page stays full screen."""
    shown = shown_at(kiosk)
    return {
        "name": shown["name"],
        "start_url": kiosk.path,
        "scope": kiosk.path,
        "display": "fullscreen",
        "background_color": shown["background_colour"],
        "theme_color": shown["background_colour"],
    }


def _urls_in(value: object) -> Iterator[str]:
    if isinstance(value, dict) and "file" in value:
        yield stored_url(value)  # type: ignore[arg-type]
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _urls_in(each)
