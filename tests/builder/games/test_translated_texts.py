"""Where each text of a translated game comes from."""

import json
import re
from copy import deepcopy

import pytest

from builder.games.drafts import Draft
from builder.games.freezing import freeze
from builder.games.models import Game, Layer, Translation, Variant
from builder.games.overlays import carried_over, edition_of, with_variant
from builder.games.translating import Wording, entries_of, with_entries
from player.languages import translate
from player.page import render
from player.page.parts import hosted_parts_for
from player.releases.editions import edition
from tests.staff import admin_url

HEADLINE, BUTTON = "scenes.end_card.headline", "scenes.end_card.button"


@pytest.fixture
def draft(folder):
    game = folder.publish(scenes={"end_card": {"headline": "Well done", "button": "Shop now"}})
    draft = Draft.of(Game.objects.whole().get(pk=game.pk))
    draft.translations |= {code: Translation(language=code) for code in ("de", "sw")}
    return draft


def config_of(draft, language):
    document = edition(freeze(draft), language=language)
    page = render(document, parts=hosted_parts_for(document))
    return json.loads(re.search(r'id="config">(.*?)</script>', page.html)[1])


def with_layers(draft, **texts):
    edited = deepcopy(edition_of(draft))
    edited.layers["end_card"] = [
        Layer(uid=uid, type="text", text=text, portrait=[0, 0, 50, 10])
        for uid, text in texts.items()
    ]
    return edited


def layer_entries(draft):
    entries = entries_of(draft, "de")
    return [(each.value, each.status) for each in entries if "end_card.layers." in each.key]


def test_an_english_default_that_a_translator_keeps_stays_english_only_there(draft):
    draft.scenes["retry"].button = "Shop now"
    draft = with_entries(draft, "de", {BUTTON: Wording("Shop now", "Shop now")})

    scenes = config_of(draft, "de")["scenes"]

    assert scenes["end_card"]["button"] == "Shop now"
    assert scenes["retry"]["button"] == translate("Shop now", "de") != "Shop now"
    assert "kept_texts" not in freeze(draft)


def test_a_language_with_no_catalogue_borrows_that_of_the_games_own(draft):
    draft.game.language, draft.game.words = "fr", {"moves": "Moves"}
    draft = with_entries(draft, "sw", {"words.play_again": Wording("Cheza tena", "Play again")})

    config = config_of(draft, "sw")

    assert config["scenes"]["end_card"]["button"] == translate("Shop now", "fr") != "Shop now"
    words = [config["words"][key] for key in ("match", "moves", "play_again")]
    assert words == [translate("{label}. A match!", "fr"), "Moves", "Cheza tena"]
    assert config_of(draft, "de")["words"]["score"] == "Punkte"


def test_a_new_layer_takes_the_translation_of_an_equal_text_once(draft):
    wording = {HEADLINE: Wording("Gut gemacht", "Well done"), BUTTON: Wording("Los", "Go")}
    draft = with_entries(draft, "de", wording)

    draft = carried_over(draft, with_layers(draft, a="Well done", b="Shop now", c="Other"))
    taken = [("Gut gemacht", "translated"), ("Los", "outdated"), ("", "missing")]
    assert layer_entries(draft) == taken

    draft = with_entries(draft, "de", {"scenes.end_card.layers.a.text": Wording("", "Well done")})
    assert layer_entries(carried_over(draft, edition_of(draft)))[0] == ("", "missing")


def test_a_variants_new_layer_takes_it_too(draft):
    draft = with_entries(draft, "de", {HEADLINE: Wording("Gut gemacht", "Well done")})
    draft.variants.append(Variant(key="b", name="Bold", weight=50, changes={}))

    draft = with_variant(draft, "b", with_layers(draft, a="Well done"))

    assert layer_entries(draft) == [("Gut gemacht", "translated")]
    assert edition_of(draft, "b", "de").layers["end_card"][0].text == "Gut gemacht"


@pytest.mark.parametrize(
    "settings", [{}, {"leaderboard": True, "lead_form": "before_play", "allow_pause": True}]
)
def test_only_the_words_that_the_page_carries_are_listed(draft, settings):
    vars(draft.game).update(settings)

    listed = {each.key for each in entries_of(draft, "sw") if each.key.startswith("words.")}

    on_big_screen = ["screen_scan", "screen_no_board"] if settings else []
    shown = [*config_of(draft, "sw")["words"], "no_script", "board", *on_big_screen]
    assert listed == {f"words.{key}" for key in shown}
    assert ("words.pause" in listed) == bool(settings)


def test_the_wording_section_shows_the_words_of_the_games_own_language(folder, admin_client):
    page = admin_client.get(admin_url(folder.publish(language="de"), "change"))
    assert 'placeholder="Punkte"' in page.text
