"""The scene `limit` has only layers, which must go wherever another scene's do."""

from builder.exports.ad_document import for_ad
from builder.exports.networks import NETWORKS
from builder.games.checks import check
from builder.games.drafts import Draft
from builder.games.freezing import freeze
from builder.games.models import Game
from builder.games.overlays import edition_of
from builder.games.translating import Wording, cleaned, entries_of, with_entries
from builder.translations.languages import add_language
from tests.layers import button, text
from tests.staff import api_as

SAID = text("said", "Sorry! {text}", (10, 30, 80, 14))
LAYERS = [text("head", "{headline}"), SAID, button("buy", "cta", text="Shop")]


def draft_of(game):
    return Draft.of(Game.objects.whole().get(pk=game.pk))


def findings(game):
    return [each.message for each in check(draft_of(game)) if each.field.startswith("scenes.")]


def test_its_layers_are_published_and_read_back_but_stay_out_of_an_ad(folder):
    game = folder.publish(scenes={"limit": {"layers": LAYERS}})
    document = freeze(draft_of(game))
    assert [each["id"] for each in document["layers"]["limit"]] == ["head", "said", "buy"]
    assert "limit" not in document["scenes"]
    assert for_ad(document, next(iter(NETWORKS.values())))["layers"] == {}
    assert findings(game) == []
    api, url = api_as("Publisher"), f"/api/v1/games/{game.slug}/"
    assert api.get(url).json()["scenes"]["limit"]["layers"][1] == SAID
    assert (
        api.patch(url, {"scenes": {"limit": {"headline": "x"}}}, format="json").status_code == 400
    )
    api.patch(url, {"scenes": {"limit": {"layers": []}}}, format="json")
    assert draft_of(game).layers == {}


def test_its_texts_are_translated(folder):
    game = folder.draft(scenes={"limit": {"layers": LAYERS}})
    add_language(game, "de", None)
    draft = draft_of(game)
    entries = {each.key: each for each in entries_of(draft, "de")}
    said = entries["scenes.limit.layers.said.text"]
    assert (said.status, entries["scenes.limit.layers.head.text"].status) == ("missing", "same")
    wording = Wording(cleaned(draft, said, "Schade! {text}"), said.original)
    with_entries(draft, "de", {said.key: wording}).save()
    assert edition_of(draft_of(game), language="de").layers["limit"][1].text == "Schade! {text}"


def test_checks_name_a_button_that_plays_and_its_placeholders_elsewhere(folder):
    again = button("again", "retry", text="Again")
    game = folder.draft(scenes={"limit": {"layers": [again]}, "ended": {"layers": [SAID]}})
    said = " ".join(findings(game))
    assert "does nothing, as its visitor cannot play on" in said
    assert "will show {text} as it is typed" in said
