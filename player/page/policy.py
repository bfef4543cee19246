"""Writes a page's Content-Security-Policy."""

from base64 import b64encode
from hashlib import sha256
from urllib.parse import urlsplit

from player.document import Audio, FontFile, Image
from player.page.theme import FileUrl


class Policy:
    """Allows a page its inline scripts and styles, and the places that its files come from."""

    def __init__(self, url_of: FileUrl) -> None:
        self._url_of = url_of
        self._sources = {"connect-src": {"'self'"}, "font-src": set(), "img-src": {"data:"}}

    def allowed_url(self, stored: Image | FontFile | Audio) -> str:
        url = self._url_of(stored)
        if "width" in stored:
            self.allow_pictures_beside(url)
        elif "unicode_range" in stored:
            self._sources["font-src"].add(_source_of(url))
        elif not url.startswith("data:"):  # a sound, which the page downloads itself
            self._sources["connect-src"].add(_source_of(url))
        return url

    def allow_pictures_beside(self, url: str) -> None:
        self._sources["img-src"].add(_source_of(url))

    def text(self, style: str, *scripts: str) -> str:
        rules = [only_style(style), f"script-src {' '.join(map(_hash, scripts))}"]
        rules += (f"{kind} {' '.join(sorted(of))}" for kind, of in self._sources.items() if of)
        return "; ".join(rules)


def only_style(style: str) -> str:
    return f"default-src 'none'; base-uri 'none'; form-action 'none'; style-src {_hash(style)}"


def _source_of(url: str) -> str:
    address = urlsplit(url)
    if address.netloc:
        return f"{address.scheme}://{address.netloc}" if address.scheme else address.netloc
    return f"{address.scheme}:" if address.scheme else "'self'"


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
