import pytest

from builder.exports.differences import left_out
from player.page import render
from player.page.promotion import Promotion
from tests.documents import document, live_campaign, scene
from tests.layers import text
from tests.player.prizes.claims import change


@pytest.mark.django_db
def test_a_page_follows_the_live_settings_with_no_publish(client):
    campaign = live_campaign(lead_form="before_play")
    marks = ["prize-card", "limit_headline", "rounds_left", "one-time-code"]

    def carried():
        html = client.get(campaign.get_absolute_url()).text
        return [mark for mark in marks if mark in html]

    assert carried() == []
    change(campaign, entries_per_person=1)
    assert carried() == ["limit_headline"]
    campaign.prizes.create(name="Mug", quantity=1)
    change(campaign, rounds_per_entry=2, verify_email=True)
    assert carried() == marks


def test_a_page_with_no_prizes_drops_the_sentences_that_name_one():
    scenes = document()["scenes"] | {"end_card": scene("Hi", "Bravo! {prize} is yours.", "Shop")}
    layers = {"retry": [text("title", "Nearly. No {prize} yet.")]}
    html = render(document(scenes=scenes, layers=layers)).html
    assert '"text":"Bravo!"' in html
    assert '"text":"Nearly."' in html


def test_the_export_names_the_promotion_that_an_ad_drops():
    promotion = Promotion(has_prizes=True, entries=1)
    assert set(left_out(document(), promotion)) - set(left_out(document())) == {
        "prizes (and any sentence with {prize})",
        "the limit on entries",
    }
