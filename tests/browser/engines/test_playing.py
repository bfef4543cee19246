import pytest
from PIL import ImageColor

from builder.games.presets import PRESETS
from player.models import Round
from tests.folders import COLOURS
from tests.waiting import eventually

QUICK = {"flip_speed": 0.05, "reveal_time": 0.05}
SHORT = {
    "classic": {"tiles": 4},
    "ranked": {"levels": "2×2, 2×4"},
    "memorise": {"tiles": 4, "preview_time": 0.5, "matched_time": 0.05},
}


def is_won_on_the_server():
    return Round.objects.filter(outcome="won").exists()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_won_in_another_sites_frame_and_reported(visit, folder, preset):
    game = folder.publish(preset=preset, **QUICK | SHORT.get(preset, {}))
    visitor = visit(game, frame=(390, 480))
    if game.show_intro:
        visitor.press("start")

    visitor.win()

    eventually(is_won_on_the_server, "No report of a win came")
    assert Round.objects.get().play.site.startswith("127.0.0.1")


def test_a_card_shows_its_back_then_its_face_and_never_the_far_side(visit, folder):
    back = pytest.approx(ImageColor.getrgb("#222222"), abs=8)
    visitor = visit(folder.publish(flip_speed=0.05, tiles=2))
    visitor.settle()
    eventually(lambda: visitor.colour_of(0) == back, "The back did not show")

    visitor.flip(0)
    visitor.wait_for('[data-state="up"] .tile:not(.turning) img')
    visitor.settle()
    face = pytest.approx(ImageColor.getrgb(COLOURS[visitor.seen()[0]]), abs=8)
    assert [visitor.colour_of(0), visitor.colour_of(1)] == [face, back]

    # The same flip, held still on either side of edge-on.
    visitor.hold_flip(0, at=0.15)
    assert visitor.colour_of(0) == back
    visitor.hold_flip(0, at=0.5)
    assert visitor.colour_of(0) == face

    visitor.flip(1)
    visitor.wait_for('[data-scene="end_card"]')
    eventually(is_won_on_the_server, "No report of a win came")
