"""Takes {prize} out of the texts of a page that gives none, such as an ad."""

from collections.abc import Mapping
from typing import Any

from player.document import Document
from player.releases.public import SENTENCE_END

PLACE = "{prize}"


def without_prize(document: Document) -> Document:
    """Returns a copy that lacks each sentence in which the prize would be named."""
    shown = document.copy()
    shown["scenes"] = {key: _cut(scene) for key, scene in document["scenes"].items()}
    shown["layers"] = {key: list(map(_cut, layers)) for key, layers in document["layers"].items()}
    return shown


def _cut(holder: Mapping[str, Any]) -> Any:
    return {**holder} | {
        name: "".join(each for each in SENTENCE_END.split(text) if PLACE not in each).strip()
        for name in ("headline", "text")
        if PLACE in (text := holder.get(name, ""))
    }
