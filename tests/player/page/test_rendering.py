import gzip
import re
from datetime import timedelta
from itertools import product

import pytest
from django.utils import timezone

from player.page import render, render_closed
from player.page.colours import contrast, text_on
from tests.documents import document, font, live_campaign, picture, whole_brand

pytestmark = pytest.mark.django_db


def test_the_classic_page_and_the_embed_script_keep_to_their_budgets(client):
    campaign = live_campaign(tiles=12, logo=picture(7), item_background=picture(8))
    branded = live_campaign("branded", tiles=12, **whole_brand())
    budgets = {campaign.get_absolute_url(): 13_500, branded.get_absolute_url(): 15_000}
    for path, budget in (budgets | {"/embed.js": 1500}).items():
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


def test_a_font_cannot_carry_styles_into_the_page():
    with pytest.raises(ValueError, match="is not a unicode range"):
        render(document(font=[font()[0] | {"unicode_range": "U+61}</style>"}]))
    html = render(document(font=font()), picture_url=lambda _: '/a")</style>').html
    assert html.count("</style>") == 1


def test_a_page_ships_only_the_words_and_scenes_that_it_can_show():
    plain = render(document()).html
    for text in ["Official rules", "Copy this link", "Coming soon"]:
        assert text not in plain
    assert "Official rules" in render(document(rules_url="https://example.com/rules")).html
    assert "Copy this link" in render(document(), parts=["frame"]).html


def test_settings_ship_only_with_their_part_and_the_servers_own_never(client):
    plain = client.get(live_campaign("plain").get_absolute_url()).text
    for text in ["lead_", "reward_level", "code_fallback"]:
        assert text not in plain
    full = live_campaign(lead_form="before_play", reward_code="unique", one_code_per_email=True)
    html = client.get(full.get_absolute_url()).text
    assert "I accept the terms." in html
    assert "no code for you" in html
    for text in ["codes_per_", "one_code_per_email"]:
        assert text not in html


def test_a_page_with_no_server_holds_its_shared_code_and_no_banned_call():
    html = render(
        document(reward_code="shared", shared_code="MANGO20", lead_form="before_play")
    ).html
    assert "MANGO20" in html
    for call in ["fetch(", "localStorage", "window.open"]:
        assert call not in html


@pytest.mark.parametrize("scene", ["coming_soon", "ended"])
def test_a_closed_page_holds_no_code_and_leaves_it_out_of_the_link(scene):
    link = "https://example.com/?c={code}"
    game = document(reward_code="shared", shared_code="MANGO20", cta_url=link)
    html = render_closed(game, scene).html
    assert "MANGO20" not in html
    assert '"https://example.com/?c="' in html


def test_a_backdrop_from_another_host_is_allowed_by_the_policy():
    backdrop = picture(8)
    page = render(
        document(background_portrait=backdrop),
        picture_url=lambda image: "https://cdn.example/a" if image == backdrop else "/b",
    )
    assert page.policy.endswith("img-src 'self' data: https://cdn.example")


@pytest.mark.parametrize(
    ("field", "days", "headline"),
    [("starts_at", 1, "Coming soon"), ("ends_at", -1, "This game has ended")],
)
def test_outside_its_schedule_a_game_gives_no_item_away(client, field, days, headline):
    campaign = live_campaign(allowed_sites="https://a.example")
    setattr(campaign, field, timezone.now() + timedelta(days=days))
    campaign.save()
    response = client.get(campaign.get_absolute_url())
    assert response.status_code == 200
    assert headline in response.text
    assert "Coral" not in response.text
    assert "report_url" not in response.text
    assert "frame-ancestors" in response["Content-Security-Policy"]


def test_text_is_readable_on_every_colour():
    for shade in product(range(0, 256, 17), repeat=3):
        colour = f"#{bytes(shade).hex()}"
        assert contrast(text_on(colour), colour) >= 4.5


def test_the_page_preloads_the_first_boards_pictures_and_no_scenes():
    def preloaded(**settings):
        scenes = document()["scenes"]
        scenes["end_card"]["image"] = picture(9)
        html = render(document(tiles=4, item_background=picture(8), scenes=scenes, **settings)).html
        return re.findall(r'rel="preload" as="image" href="/media/(.*?)"', html)

    faces = [item["faces"][0]["image"]["file"] for item in document(tiles=4)["items"][:2]]
    assert preloaded() == [picture(8)["file"], *faces]
    assert preloaded(level_mode="endless") == [picture(8)["file"]]
    assert preloaded(lead_form="before_play") == []
