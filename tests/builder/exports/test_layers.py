"""Packages and still pictures of a game that is composed from layers."""

from io import BytesIO

import pytest
from PIL import Image

from builder.exports.backup_picture import draw_backup
from builder.exports.differences import left_out, warnings
from builder.exports.inspection import unpack
from builder.exports.networks import NETWORKS
from builder.exports.packages import build
from builder.exports.stills import for_still
from player.releases.upgrades import upgrade
from tests.documents import WIN, document, font, live_campaign, picture, scene, trigger
from tests.layers import button, layer, shop_window, text

NIGHT = layer("night", "shape", (0, 0, 100, 100), shape="rectangle", fill="#102040")


def test_every_network_gets_the_layers_with_their_pictures_and_fonts(db):
    layers = shop_window() | {"ended": [text("secret", "Gone for good")]}
    layers["gold"] = [text("title", "fetch( mraid https://example.org", font="heading")]
    actions = [{"type": "show", "layer": "nice"}, {"type": "confetti"}]
    release = live_campaign(
        layers=layers,
        heading_font=font(),
        scenes=document()["scenes"] | {"gold": scene("Flawless", "", "Shop", picture(5))},
        outcomes={"gold": "won"},
        triggers=[WIN, trigger("matches", "reaches", 1, actions=actions)],
    ).live_release
    assert len(NETWORKS) == 14
    for key, network in NETWORKS.items():
        package = build(release, key)  # which inspects it too
        page = b"".join(unpack(network, package.name, package.content).values()).decode()
        assert "Nice!" in page
        assert '"layer_pictures":["data:image/png' in page
        assert "data:font/woff2" in page
        assert "Gone for good" not in page
        assert ".webp" not in page


def test_an_ad_without_layers_carries_none_of_their_code(db):
    assert b".layer-" not in build(live_campaign().live_release, "html").content


def test_the_marketer_is_told_which_blocks_and_words_an_ad_drops():
    blocks = [layer("prize", "reward"), layer("ranks", "leaderboard"), text("yours", "Use {code}")]
    game = document(layers={"end_card": blocks}, reward_code="unique", leaderboard=True)
    assert {"the reward block", "the leaderboard block"} < set(left_out(game))
    [warning] = warnings(game)
    assert "left blank in the end card’s layer “yours”" in warning
    assert "the reward block" not in left_out(game | {"reward_code": "shared"})


def test_a_still_takes_its_words_and_backdrop_from_the_layers():
    art = layer("art", "picture", (0, 0, 100, 100), image=picture(4), fit="cover")
    intro = [art, text("small", "Tap to play", size=4), text("big", "Run\nfree", size=12)]
    game = document(
        scenes=document()["scenes"] | {"intro": scene("Not shown", "", "Play")},
        layers={"intro": intro, "end_card": [button("buy", "cta", text="Get yours")]},
    )
    still = for_still(upgrade(game), landscape=True)
    assert still["scenes"]["intro"]["headline"] == "Run free"
    assert still["scenes"]["end_card"]["button"] == "Get yours"
    assert still["background_landscape"] == art["image"]
    assert game["scenes"]["intro"]["headline"] == "Not shown"


def test_the_backup_and_link_pictures_have_the_boards_backdrop(client, db):
    game = live_campaign(layers={"game": [NIGHT, layer("board", "board", (5, 5, 90, 90))]})
    link = client.get(game.get_absolute_url()).text.split('og:image" content="')[1].split('"')[0]
    for jpeg in (draw_backup(game.live_release.document, 300, 250).jpeg, client.get(link).content):
        corner = Image.open(BytesIO(jpeg)).getpixel((8, 8))
        assert corner == pytest.approx((16, 32, 64), abs=12)
