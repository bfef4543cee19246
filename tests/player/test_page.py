import gzip
from itertools import product

import pytest

from player.colours import contrast, text_on
from player.page import render
from tests.documents import document, live_campaign, picture

pytestmark = pytest.mark.django_db


def test_the_classic_page_and_the_embed_script_keep_to_their_budgets(client):
    campaign = live_campaign(tiles=12, logo=picture(7), item_background=picture(8))
    for path, budget in [(campaign.get_absolute_url(), 14_000), ("/embed.js", 1500)]:
        response = client.get(path, headers={"Accept-Encoding": "gzip"})
        assert response.status_code == 200
        assert len(response.content) <= budget
        assert b"pairplay" in gzip.decompress(response.content)


def test_a_live_page_is_strict_frameable_and_sets_no_cookie(client):
    response = client.get(live_campaign().get_absolute_url())
    policy = response["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert "frame-ancestors" not in policy
    assert "X-Frame-Options" not in response
    assert not response.cookies


def test_listed_sites_become_frame_ancestors(client):
    response = client.get(live_campaign(allowed_sites="https://a.example").get_absolute_url())
    assert response["Content-Security-Policy"].endswith("; frame-ancestors https://a.example:*")


@pytest.mark.parametrize("slug", ["spring-drop", "unknown"])
def test_an_unpublished_or_unknown_game_shows_a_tidy_frameable_page(client, slug):
    campaign = live_campaign()
    campaign.live_release = None
    campaign.save()
    response = client.get(f"/play/{slug}/")
    assert response.status_code == 404
    assert "This game isn’t available" in response.text
    assert "X-Frame-Options" not in response


@pytest.mark.parametrize(
    "call", ["fetch(", "XMLHttpRequest", "sendBeacon", "localStorage", "window.open", "postMessage"]
)
def test_the_core_holds_nothing_that_ad_networks_ban(call):
    assert call not in render(document()).html


def test_the_caller_chooses_where_pictures_come_from():
    page = render(document(), picture_url=lambda image: f"https://cdn.example/{image['file']}")
    assert '"https://cdn.example/pictures/' in page.html
    assert page.policy.endswith("img-src data: https://cdn.example")


def test_items_that_the_board_does_not_use_are_not_shipped():
    html = render(document(tiles=12) | {"tiles": 4, "item_count": 2}).html
    assert "Amber" in html
    assert "Lime" not in html


def test_a_colour_cannot_carry_styles_into_the_page():
    with pytest.raises(ValueError, match="is not a colour"):
        render(document(brand_colour="red}</style>"))


def test_text_is_readable_on_every_colour():
    for shade in product(range(0, 256, 17), repeat=3):
        colour = f"#{bytes(shade).hex()}"
        assert contrast(text_on(colour), colour) >= 4.5
