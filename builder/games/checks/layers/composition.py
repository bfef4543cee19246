"""A scene's layers as they stand in each frame, and the wording of findings about them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from django.utils.text import get_text_list

from builder.games.checks.boards import crowded_board
from builder.games.checks.finding import Finding
from builder.games.checks.layers.geometry import Patch
from builder.games.checks.layers.typesetting import Setting, fitted, letter_width
from builder.games.checks.layout import board_room, grid_of, small_print_height
from builder.games.checks.naming import layer_name, scene_name
from builder.games.drafts import Draft
from player.document import Document, Image, Layer
from player.languages import is_right_to_left
from player.page.layers.composition import DECORATION, GAP
from player.page.layers.paint import fill_of

ALIGNS = {"start": -1, "top": -1, "end": 1, "bottom": 1}
# As in player/page/layers/: the largest letters of a layer with no size, in % of the shorter side,
# and the room in ems beside and above them, for a layer with a surface.
OWN_SIZES = {"text": 14, "button": 5.5}
PADDINGS = {"text": (0.6, 0.25), "button": (0.9, 0.4)}
BARE_PADDINGS = {"text": (0, 0), "button": (0.3, 0.3)}
FAINT = 0.3  # up to this opacity, a layer is a tint or a texture


@dataclass(frozen=True)
class Frame:
    name: str
    width: int
    height: int
    is_phone: bool = True

    @property
    def orientation(self) -> str:
        return "landscape" if self.width > self.height else "portrait"

    def box(self, left: float, top: float, width: float, height: float, turn: float = 0) -> Patch:
        """Turns a box in % of the frame into pixels."""
        across, down = self.width / 100, self.height / 100
        middle = (left + width / 2) * across, (top + height / 2) * down
        return Patch(*middle, width * across, height * down, turn)


PHONES = Frame("in portrait", 390, 844), Frame("in landscape", 844, 390)
FRAMES = *PHONES, Frame("at 300×250", 300, 250, is_phone=False)


@dataclass(slots=True)
class Placed:
    index: int
    layer: Layer
    box: Patch
    body: Patch  # the part of the box that is painted: a picture, a shape or the cards
    image: Image | None
    setting: Setting | None
    letters: Patch | None

    @property
    def type(self) -> str:
        return str(self.layer["type"])


class Composition:
    """One scene. A hidden layer that no action shows is left out, as no visitor meets it."""

    def __init__(self, key: str, name: str, document: Document) -> None:
        self.key, self.name, self.document = key, name, document
        self.board = crowded_board(document)
        triggers: list[Any] = list(document["triggers"])
        actions = [action for trigger in triggers for action in trigger.get("actions", [])]
        shows = [action for action in actions if action["type"] == "show"]
        shown = {action["layer"] for action in shows}
        stays = {action["layer"] for action in shows if not action.get("seconds")}
        put_away = {action["layer"] for action in actions if action["type"] == "hide"}
        self.layers: dict[int, Layer] = {
            index: layer
            for index, layer in enumerate(document["layers"][key])
            if not layer.get("hidden") or layer["id"] in shown
        }
        hidden = {layer["id"] for layer in self.layers.values() if layer.get("hidden")}
        self.passing = (hidden - stays) | put_away
        self.placed = {frame: self._stack(frame) for frame in FRAMES}

    def has(self, kind: str) -> bool:
        return any(layer["type"] == kind for layer in self.layers.values())

    def finding(
        self,
        index: int,
        fault: str,
        field: str = "",
        frames: Iterable[Frame] = (),
        level: Literal["error", "warning"] = "warning",
    ) -> Finding:
        """Words a fault of one layer. `{where}` in it becomes the names of the `frames`."""
        layer, frames = self.layers[index], list(frames)
        if not field:
            is_wide = frames[0].orientation == "landscape" and layer.get("landscape")
            field = "landscape" if is_wide else "portrait"
        where = str(get_text_list([frame.name for frame in frames], "and"))
        message = f"In {self.name}, {layer_name(layer)} {fault.replace('{where}', where)}"
        return Finding(level, f"scenes.{self.key}.layers.{index}.{field}", message)

    def cards(self, frame: Frame) -> Patch:
        """Finds the cards of the automatic layout, on a phone."""
        top, across, down = board_room(self.document, frame.orientation)
        return self._cards_in(Patch(frame.width / 2, top + down / 2, across, down), frame)

    def _stack(self, frame: Frame) -> list[Placed]:
        """Places the layers. They shrink only if more than decoration is under the small print."""
        room = max(1, frame.height - small_print_height(self.document, frame.width))
        content = (x for x in self.document["layers"][self.key] if x["type"] not in DECORATION)
        boxes = (_box_of(layer, frame) for layer in content)
        bottoms = (top + height + GAP for _, top, _, height in boxes if top < 100)
        lowest = min(100, max([10, *bottoms]))
        stage = Frame(frame.name, frame.width, round(min(frame.height, room * 100 / lowest)))
        return [self._place(index, layer, frame, stage) for index, layer in self.layers.items()]

    def _place(self, index: int, layer: Layer, frame: Frame, stage: Frame) -> Placed:
        left, top, width, height = _box_of(layer, frame)
        is_mirrored = self.document["right_to_left"] or is_right_to_left(self.document["language"])
        turn, side = layer.get("rotation", 0), -1 if is_mirrored else 1
        if side < 0 and layer.get("mirror", True):
            left, turn = 100 - left - width, -turn
        body = box = stage.box(left, top, width, height, turn)
        image, setting, letters = layer.get("image"), None, None
        if layer["type"] == "board":
            body = self._cards_in(box, frame)
        elif layer["type"] == "shape":
            box.shape = layer.get("shape", "rectangle")
        elif image and layer.get("fit") != "cover":
            scale = min(box.width / image["width"], box.height / image["height"])
            body = box.narrowed(image["width"] * scale, image["height"] * scale)
        if layer["type"] in ("text", "button") and layer.get("text", "").strip():
            setting = _set(layer, box, frame)
            across = side * ALIGNS.get(layer.get("align", ""), 0)
            down = ALIGNS.get(layer.get("vertical_align", ""), 0)
            letters = box.narrowed(setting.width, setting.height, across, down)
        return Placed(index, layer, box, body, image, setting, letters)

    def _cards_in(self, room: Patch, frame: Frame) -> Patch:
        columns = getattr(self.board, f"columns_{frame.orientation}")
        grid = grid_of(self.document, (room.width, room.height), self.board.tiles, columns)
        return room.narrowed(grid.width, grid.height)


def compositions(draft: Draft, document: Document) -> dict[str, Composition]:
    return {key: Composition(key, scene_name(draft, key), document) for key in document["layers"]}


def _box_of(layer: Layer, frame: Frame) -> list[float]:
    return (frame.orientation == "landscape" and layer.get("landscape")) or layer["portrait"]


def _set(layer: Layer, box: Patch, frame: Frame) -> Setting:
    is_wide = frame.orientation == "landscape"
    size = (
        (is_wide and layer.get("size_landscape")) or layer.get("size") or OWN_SIZES[layer["type"]]
    )
    letter = letter_width(
        layer.get("font", ""), layer.get("capitals", False), layer.get("spacing", 0)
    )
    is_edged = layer["type"] == "button" and (layer.get("image") or layer.get("outline_width"))
    padding = (PADDINGS if fill_of(layer) or is_edged else BARE_PADDINGS)[layer["type"]]
    largest = size * min(frame.width, frame.height) / 100
    return fitted(layer["text"], letter, largest, (box.width, box.height), padding)
