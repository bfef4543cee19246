"""What a chat or a site's editor learns from a pasted link."""

import re
from datetime import timedelta
from html import unescape
from io import BytesIO

import pytest
from django.utils import timezone
from PIL import Image

from player.models import Release, live_cache
from player.views import pages
from tests.documents import document, live_campaign, picture

pytestmark = pytest.mark.django_db
PAGE = "http://testserver/play/spring-drop/"


def graph(client, url=PAGE, **options):
    html = client.get(url, **options).text
    return {
        name: unescape(value) for name, value in re.findall(r'"og:(\w+)" content="(.*?)"', html)
    }


def ask(client, **query):
    return client.get("/oembed/", {"url": PAGE} | query)


def with_intro(headline, text=""):
    intro = {"headline": headline, "text": text, "image": None, "button": "Play"}
    return document()["scenes"] | {"intro": intro}


def close(campaign):
    campaign.starts_at = timezone.now() + timedelta(days=1)
    campaign.save()


def test_a_link_has_a_title_a_description_and_a_picture(client):
    title = '</title><b>"Win" & more'
    live_campaign(public_title=title, public_description="Find them all")
    tags = graph(client)
    assert (tags["title"], tags["description"], tags["url"]) == (title, "Find them all", PAGE)
    assert '<b>"' not in client.get(PAGE).text + ask(client).json()["html"]
    drawn = Image.open(BytesIO(client.get(tags["image"]).content))
    assert (drawn.format, drawn.size) == ("JPEG", (1200, 630))


@pytest.mark.parametrize(
    ("intro", "shown"),
    [
        (("Find the pairs", "Two\nlines"), ("Find the pairs", "Two lines")),
        (("Beat {score}", "{moves} moves"), ("Memory game", None)),
        (("", ""), ("Memory game", None)),
    ],
)
def test_a_release_from_before_the_settings_falls_back_on_its_intro(client, intro, shown):
    live_campaign()
    stored = document(scenes=with_intro(*intro))
    Release.objects.update(document={k: v for k, v in stored.items() if "public_" not in k})
    live_cache.forget()
    tags = graph(client)
    assert (tags["title"], tags.get("description")) == shown
    assert "Spring drop" not in client.get(PAGE).text


def test_an_uploaded_picture_takes_the_drawn_ones_place(client):
    live_campaign(public_picture=picture(0, (1200, 630)))
    drawn = Image.open(BytesIO(client.get(graph(client)["image"]).content))
    assert drawn.getpixel((600, 315)) == pytest.approx((232, 48, 48), abs=12)


def test_a_closed_game_gives_nothing_away(client):
    secrets = {"public_description": "A bike", "scenes": with_intro("A bike", "A bike")}
    campaign = live_campaign(public_picture=picture(9), **secrets)
    opened = graph(client)["image"]
    close(campaign)
    close(live_campaign("other", items=document(tiles=12)["items"][3:]))
    tags = graph(client)
    assert "bike" not in client.get(PAGE).text + ask(client).text
    assert tags["description"]
    assert tags["image"] != opened
    other = client.get("/play/other/1200.jpg").content
    assert client.get(tags["image"]).content == client.get(opened).content == other


def test_addresses_follow_the_public_url_and_cost_no_query(
    client, settings, django_assert_num_queries
):
    settings.PAIRPLAY_URL = "https://play.example.com"
    live_campaign()
    client.get(PAGE)
    with django_assert_num_queries(0):
        tags = graph(client)
        answer = ask(client, url=tags["url"]).json()
    assert tags["url"] == "https://play.example.com/play/spring-drop/"
    assert answer["thumbnail_url"] == tags["image"]
    assert tags["image"].startswith(tags["url"])
    assert '"https://play.example.com"' in client.get("/embed.js").text


def test_each_host_name_gets_its_own_addresses_from_one_rendering(client, settings):
    settings.ALLOWED_HOSTS = ["*"]
    live_campaign()
    before = pages._game.cache_info().misses
    for host in [f"{number}.example" for number in range(7)] * 2:
        assert graph(client, headers={"Host": host})["url"] == f"http://{host}/play/spring-drop/"
    assert pages._game.cache_info().misses == before + 1


def test_discovery_in_the_head_leads_to_a_bare_frame(client):
    live_campaign(public_title="Pairs", allowed_sites="blog.example")
    head = client.get(PAGE).text.partition("</head>")[0]
    [address] = re.findall(
        r'<link rel="alternate" type="application/json\+oembed" href="(.*?)"', head
    )
    response = client.get(unescape(address))
    answer = response.json()
    assert response["Access-Control-Allow-Origin"] == "*"
    assert answer.items() >= {"version": "1.0", "type": "rich", "title": "Pairs"}.items()
    assert re.fullmatch(f'<iframe src="{PAGE}" title="Pairs" [^<>]*></iframe>', answer["html"])
    assert "frame-ancestors https://blog.example" in client.get(PAGE)["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("limits", "frame", "thumbnail"),
    [
        ({"maxwidth": "", "maxheight": 0}, (480, 640), (1200, 630)),
        ({"maxwidth": 640, "maxheight": 960}, (480, 640), (600, 315)),
        ({"maxwidth": "320.5"}, (320, 640), (200, 105)),
        ({"maxheight": 300, "format": "json"}, (480, 300), (400, 210)),
        ({"maxwidth": 100}, (100, 640), None),
    ],
)
def test_the_frame_and_the_thumbnail_keep_within_the_limits(client, limits, frame, thumbnail):
    live_campaign()
    answer = ask(client, **limits).json()
    assert (answer["width"], answer["height"]) == frame
    assert 'width="{}" height="{}"'.format(*frame) in answer["html"]
    if thumbnail:
        assert (answer["thumbnail_width"], answer["thumbnail_height"]) == thumbnail
        assert Image.open(BytesIO(client.get(answer["thumbnail_url"]).content)).size == thumbnail
    else:
        assert "thumbnail_url" not in answer


def test_a_pasted_links_tags_go_on_to_the_frame(client):
    live_campaign()
    html = ask(client, url=f'{PAGE[:-1]}?UTM_SOURCE="mail"&other=1#ref=blog').json()["html"]
    assert f'src="{PAGE}?utm_source=%22mail%22&amp;ref=blog"' in html


@pytest.mark.parametrize(
    ("query", "status"),
    [
        ({"format": "xml"}, 501),
        ({"url": "http://testserver/play/unknown/"}, 404),
        ({"url": "http://elsewhere.example/play/spring-drop/"}, 404),
        ({"url": "http://testserver/preview/spring-drop/"}, 404),
        ({"url": "http://[/play/spring-drop/"}, 404),
        ({"url": "http://testserver/play/\0/"}, 404),
        ({"url": ""}, 400),
        ({"url": PAGE + "?" + "&" * 4000}, 400),
        ({"maxwidth": "-1"}, 400),
        ({"maxheight": "²"}, 400),
    ],
)
def test_a_request_that_cannot_be_met_says_why(client, query, status):
    live_campaign()
    response = ask(client, **query)
    assert response.status_code == status
    assert response.json()["error"]


def test_an_unpublished_game_has_no_embed_and_no_picture(client):
    campaign = live_campaign()
    image = graph(client)["image"]
    assert client.get(f"{PAGE}9000.jpg").status_code == 404
    campaign.live_release = None
    campaign.save()
    assert (ask(client).status_code, client.get(image).status_code) == (404, 404)
    assert graph(client) == {}


def test_a_description_leaves_out_a_sentence_with_a_placeholder(client):
    live_campaign(public_description="Play now! Use {code} at shop.example today. Have fun.")
    assert graph(client)["description"] == "Play now! Have fun."
