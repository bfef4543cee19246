"""The team's name for a game, and the words of its draft, stay with the team."""

from django.urls import reverse

from builder.exports import inspection
from builder.exports.backup_picture import draw_backup
from builder.exports.networks import NETWORKS
from builder.exports.packages import build
from builder.games.changes import state_of
from builder.games.embedding import embed
from builder.games.models import Game
from builder.games.publishing import publish, unpublish

NAME = "Churners Q3"


def published(folder, **settings):
    game = folder.draft(name=NAME, slug="demo", logo="teal.png", **settings)
    game.scenes.update(headline="")
    publish(game)
    return Game.objects.get()


def test_the_name_shows_nowhere_public(folder, client, rf):
    game = published(folder, cta_url="https://example.com/shop")
    Game.objects.update(preview_token="token")
    snippets = embed(rf.get("/"), game)
    paths = ["/play/demo/", "/oembed/?url=http://testserver/play/demo/", "/preview/token/"]
    texts = [snippets.iframe, snippets.script, *(client.get(path).text for path in paths)]
    assert all("Memory game" in text for text in texts)
    for key, network in NETWORKS.items():
        package = build(game.live_release, key)
        texts += [package.name, str(inspection.unpack(network, package.name, package.content))]
    document = game.live_release.document
    assert (
        draw_backup(document, 300, 250).jpeg == draw_backup(document | {"name": "X"}, 300, 250).jpeg
    )
    unpublish(game)
    texts += [client.get(path).text for path in ("/play/demo/", "/demo/")]
    assert not [text for text in texts if "churners" in text.lower()]


def test_a_drafts_title_waits_for_publishing(folder, admin_client, rf):
    game = published(folder, public_title="Summer pairs")
    game.public_title = "Winter pairs"
    game.save()
    snippets = embed(rf.get("/"), game)
    paths = ["/play/demo/", reverse("admin:games_game_share", args=[game.pk])]
    for text in [snippets.iframe, snippets.script, *(admin_client.get(p).text for p in paths)]:
        assert "Summer pairs" in text
        assert "Winter" not in text
    publish(game)
    assert "<title>Winter pairs</title>" in admin_client.get("/play/demo/").text


def test_renaming_a_live_game_leaves_nothing_to_publish(folder):
    game = published(folder)
    game.name = "Another name"
    assert state_of(game).key == "live"
