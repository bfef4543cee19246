"""What an ad changes in a game's layers. The part `ad_layers` does the rest, in the browser."""

from collections.abc import Iterator

from builder.games.models.scene import LIMIT
from player.document import Document, Layer
from player.page.layers import layer_parts_for
from player.releases.public import SENTENCE_END

LONGEST_CTA_DELAY = 1  # seconds


def every_layer(document: Document) -> Iterator[tuple[str, Layer]]:
    """Yields each layer that an ad can show, with its scene's key."""
    for key, layers in document["layers"].items():
        for layer in layers if key != LIMIT else ():
            yield key, layer


def is_cta(layer: Layer) -> bool:
    return layer["type"] == "button" and layer["action"] == "cta"


def cta_label(document: Document) -> str:
    """Gives the end card's label, or else the first that another CTA has."""
    scenes = document["scenes"]
    labels = [
        scenes["end_card"]["button"],
        *(scenes[key]["button"] for key, ends in document["outcomes"].items() if ends == "won"),
        *(
            layer.get("text") or layer.get("alt", "")
            for _, layer in every_layer(document)
            if is_cta(layer)
        ),
    ]
    return next(filter(None, labels), "")


def parts_for(document: Document) -> list[str]:
    return ["ad_layers"] if layer_parts_for(document) else []


def layers_for_ad(ad: Document) -> dict[str, list[Layer]]:
    """Drops the limit's scene and texts that only gave a reward, and hurries each CTA in."""
    lacking = ["{prize}", "{code}"] if ad["reward_code"] == "none" else ["{prize}"]
    kept = {
        key: [_hurried(layer) for layer in layers if not _says_only(layer, lacking)]
        for key, layers in ad["layers"].items()
        if key != LIMIT
    }
    return {key: layers for key, layers in kept.items() if layers}


def _says_only(layer: Layer, placeholders: list[str]) -> bool:
    """Says whether this is a text whose every sentence holds one of the placeholders."""
    sentences = [each for each in SENTENCE_END.split(layer.get("text", "")) if each.strip()]
    holding = [each for each in sentences if any(place in each for place in placeholders)]
    return layer["type"] == "text" and bool(sentences) and holding == sentences


def _hurried(layer: Layer) -> Layer:
    if is_cta(layer) and layer.get("delay", 0) > LONGEST_CTA_DELAY:
        return {**layer, "delay": LONGEST_CTA_DELAY}
    return layer
