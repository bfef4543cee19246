"""Checks that no layer stays on top of the CTA or the cards."""

from collections import defaultdict
from collections.abc import Iterator

from builder.games.checks.finding import Finding
from builder.games.checks.layers.composition import PHONES, Composition, Frame, Placed
from builder.games.checks.layers.geometry import Patch, Point
from builder.games.checks.layers.painting import paint_of
from builder.games.checks.layout import CTA, REM, board_room

OPAQUE = 0.5  # what lies under thinner paint still shows
# The share of each that may be covered, as by a badge on a corner.
ALLOWED = {"the cards": 0.06, "the CTA": 0.2}
GRIDS = {"the cards": (10, 10), "the CTA": (9, 3)}
MOSTLY_EMPTY = ("extras", "controls", "artwork")


def check(scene: Composition) -> Iterator[Finding]:
    covers: dict[tuple[int, str], list[Frame]] = defaultdict(list)
    for frame in PHONES:
        for name, target, above in _targets(scene, frame):
            points = target.points(*GRIDS[name])
            for placed in above:
                if placed.layer["id"] in scene.passing or not target.may_touch(placed.box):
                    continue
                left, top, right, bottom = placed.box.bounds
                near = ((x, y) for x, y in points if left <= x <= right and top <= y <= bottom)
                covered = sum(_covers(placed, point, scene, frame) for point in near)
                if covered > ALLOWED[name] * len(points):
                    covers[placed.index, name].append(frame)
    for (index, name), frames in covers.items():
        fault = f"covers {name} {{where}}. Move it aside, or have an action show it for a moment."
        yield scene.finding(index, fault, frames=dict.fromkeys(frames))


def _targets(scene: Composition, frame: Frame) -> Iterator[tuple[str, Patch, list[Placed]]]:
    """Yields what must stay clear, each with the layers that lie above it."""
    stack, document = scene.placed[frame], scene.document
    if scene.key == "game" and not scene.has("board"):
        yield "the cards", scene.cards(frame), stack
        if document["always_show_cta"]:
            top, _, down = board_room(document, frame.orientation)
            height = CTA[frame.orientation]
            middle = top + down + 0.015 * frame.height + height / 2
            yield "the CTA", Patch(frame.width / 2, middle, 16 * REM, height), stack
    for place, placed in enumerate(stack, 1):
        is_dressed = placed.letters or placed.image  # a bare button leaves that to other layers
        if placed.type == "board":
            yield "the cards", placed.body, stack[place:]
        elif placed.type == "button" and placed.layer["action"] == "cta" and is_dressed:
            yield "the CTA", placed.box, stack[place:]


def _covers(placed: Placed, point: Point, scene: Composition, frame: Frame) -> bool:
    if placed.type == "button":  # it takes the tap, however faint it is
        return bool(placed.box.within(point))
    if placed.layer.get("opacity", 1) < OPAQUE or placed.type in MOSTLY_EMPTY:
        return False
    if placed.letters and placed.letters.within(point):
        return True
    paint = paint_of(placed, point, scene.document, frame)
    return paint is None or paint[3] >= OPAQUE
