from builder.games.models import Game, Translation, Variant
from tests.editioned import config_of


def test_the_preview_link_picks_an_edition_as_the_live_page_does(client, folder):
    game = folder.draft(language_switch=True)
    german = {"scenes": {"end_card": {"headline": "Geschafft!"}}}
    Translation.objects.create(game=game, language="de", changes=german)
    Variant.objects.create(game=game, key="b", name="Fewer tiles", weight=50, changes={"tiles": 4})
    Game.objects.update(preview_token="token")
    html = client.get("/preview/token/?variant=b", headers={"Accept-Language": "de-AT"}).text
    config = config_of(html)
    assert '<main data-variant="b"' in html
    assert (config["tiles"], config["scenes"]["end_card"]["headline"]) == (4, "Geschafft!")
    assert config["languages"] == [["en", "English"], ["de", "Deutsch"]]
    assert '<html lang="en"' in client.get("/preview/token/?lang=xx&variant=zz").text
