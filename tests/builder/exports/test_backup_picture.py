import random
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageColor, features

from builder.assets.storage import store
from builder.exports.backup_picture import draw_backup
from builder.exports.networks import SIZES
from builder.games.symbols import PATHS
from tests.documents import document, font, picture, scene, whole_brand

EVERY_SIZE = [tuple(map(int, size.split("x"))) for size in SIZES]
GREEN = "#00a000"


def drawn(size=(300, 250), **changes):
    return draw_backup(document(**changes), *size).jpeg


def area_of(colour, jpeg):
    """In pixels, allowing for compression."""
    image = Image.open(BytesIO(jpeg))
    apart = ImageChops.difference(image, Image.new("RGB", image.size, ImageColor.getrgb(colour)))
    return sum(apart.point(lambda level: 255 * (level > 14)).convert("L").histogram()[:1])


def scenes(button="Shop now", intro=None, won="You won"):
    found = {"end_card": scene(won, "", button)}
    return found | ({"intro": scene(intro, "", "Play")} if intro else {})


def has_headline(name, **changes):
    """With an arrow on the button, the headline is all that can differ."""
    return drawn(public_title=name, scenes=scenes(""), **changes) != drawn(
        public_title="", scenes=scenes("")
    )


def items(*faces):
    return [{"label": "Only", "faces": list(faces)}]


@pytest.mark.parametrize("size", EVERY_SIZE)
def test_it_is_a_light_bordered_jpeg_of_the_size_and_always_the_same(size):
    game = document(**whole_brand())
    jpeg = draw_backup(game, *size).jpeg
    image = Image.open(BytesIO(jpeg))
    assert (image.format, image.size) == ("JPEG", size)
    assert len(jpeg) <= 40_000
    assert abs(image.convert("L").getpixel((size[0] // 2, size[1] - 1)) - 128) < 25
    assert draw_backup(game, *size).jpeg == jpeg


def test_art_that_does_not_compress_stays_within_what_networks_take():
    noise = Image.frombytes("RGB", (970, 250), random.Random(1).randbytes(970 * 250 * 3))
    noise.save(file := BytesIO(), "WEBP", lossless=True, method=0)
    name = store(file.getvalue(), "pictures", "webp")
    assert 40_000 < len(drawn((970, 250), background_portrait={"file": name})) <= 150_000


@pytest.mark.parametrize(
    "setting", ["brand_colour", "background_colour", "card_colour", "background_colour_landscape"]
)
def test_the_games_colours_are_used(setting):
    assert area_of(GREEN, drawn()) == 0
    assert area_of(GREEN, drawn(**{setting: GREEN})) > 3000


def test_the_games_art_shape_and_words_each_show():
    changes = [
        {},
        {"logo": picture(7)},
        {"item_background": picture(8)},
        {"background_landscape": picture(9)},
        {"card_shape": "portrait"},
        {"corner_radius": 50},
        {"mask_content": True},
        {"small_print": "Over 18s only."},
        {"scenes": scenes("Book a table")},
    ]
    assert len({drawn(**change) for change in changes}) == len(changes)


def test_a_symbol_is_drawn_in_its_colour():
    heart = {"symbol": {"path": PATHS["Heart"], "colour": GREEN}}
    assert area_of(GREEN, drawn(items=items(heart))) > 1000


def test_a_pair_shows_both_its_faces():
    dog = {"text": "Dog"}
    assert drawn(items=items(dog, {"text": "Hund"})) != drawn(items=items(dog))


def test_faces_that_cannot_be_set_give_way_to_ones_that_can():
    dog, unknown = items({"text": "Dog"}), items({"text": "犬"})
    assert drawn(items=unknown + dog) == drawn(items=dog)
    assert drawn(items=unknown) == drawn(items=items({"text": "🐈"}))


def test_the_headline_is_the_intros_or_else_the_public_title_and_never_a_result():
    named = drawn(public_title="Find them", scenes=scenes())
    assert named != drawn(scenes=scenes())
    assert named == drawn(scenes=scenes(intro="Find them"))
    assert named == drawn(
        public_title="Find them", scenes=scenes(intro="Beat {score}", won="Well done")
    )


@pytest.mark.parametrize("words", ["夏のゲーム", "تسوق الآن", "קנו עכשיו", "Get {code}"])
def test_words_that_cannot_be_set_are_left_out(words):
    assert drawn(public_title=words, scenes=scenes(words)) == drawn(
        public_title="", scenes=scenes("")
    )


@pytest.mark.parametrize("name", ["Jeu d’été", "Найди пару", "Many words " * 7, "W" * 20])
def test_accented_and_long_headlines_are_kept(name):
    assert has_headline(name)


def test_an_emoji_is_dropped_and_its_sentence_kept():
    assert drawn(public_title="Spring 🌷 drop") == drawn(public_title="Spring drop")


def test_the_games_font_sets_the_words_that_it_has_letters_for():
    assert drawn(public_title="spring", font=font()) != drawn(public_title="spring")
    assert drawn(public_title="SPRING", font=font()) == drawn(public_title="SPRING")


@pytest.fixture
def hebrew():
    return font("א", "ת")


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow cannot shape text here")
def test_right_to_left_words_are_set_unless_their_order_is_in_doubt(hebrew):
    assert has_headline("קנו עכשיו", font=hebrew)
    assert not has_headline("Say שלום today", font=hebrew)


def test_right_to_left_words_are_left_out_where_pillow_cannot_shape(hebrew, monkeypatch):
    monkeypatch.setattr(features, "check", lambda feature: False)
    assert not has_headline("קנו עכשיו", font=hebrew)
