"""The games of the studio's benchmark. These run in the installation, on its demo game."""

import gzip

from builder.games.drafts import Draft
from builder.games.freezing import freeze
from builder.games.models import Game, Layer
from player.page.assembly import assemble, playable
from player.page.layers import compose
from tests.documents import scene, trigger
from tests.layers import button, layer, text

STYLES = [
    {"type": "text", "text": "{score} points", "shadow": "soft", "outline_width": 0.3},
    {"type": "picture", "item": 1, "radius": 2, "rotation": 8},
    {"type": "shape", "shape": "star", "fill_to": "card", "loop": "pulse"},
    {"type": "button", "text": "Shop", "action": "cta"},
]


def _demo():
    return Draft.of(Game.objects.get(slug="demo"))


def crowded_game():
    """A board with 39 styled layers around and over it. The uppermost is the text `last`."""
    draft = _demo().duplicate("Crowded")
    others = (
        Layer(uid=f"layer{n}", portrait=[2 + n % 4 * 24, 2 + n // 4 * 9.5, 22, 8], **STYLES[n % 4])
        for n in range(38)
    )
    draft.layers["game"] = [
        Layer(uid="board", type="board", portrait=[5, 20, 90, 60]),
        *others,
        Layer(uid="last", portrait=[35, 55, 40, 8], **STYLES[0]),
    ]
    return draft.save()


def weights():
    """The bytes that layers and actions add to the demo's page, beside their data."""
    plain = playable(freeze(_demo()))
    actions = [
        {"type": "show", "layer": "nice", "seconds": 1.5},
        {"type": "add", "variable": "moves", "amount": 3},
        {"type": "confetti"},
    ]
    drawn = [
        layer("hero", "picture", image=plain["logo"]),
        layer("panel", "shape", shape="star"),
        text("nice", "Nice!"),
        button("buy", "cta", text="Shop"),
    ]
    usual = plain | {
        "layers": {"game": [layer("board", "board")], "end_card": drawn},
        "triggers": [*plain["triggers"], trigger("matches", "reaches", 1, actions=actions)],
    }
    blocks = ["logo", "reward", "leaderboard", "controls", "artwork", "extras"]
    more = [layer("score", "counter", counter="score"), *(layer(each, each) for each in blocks)]
    whole = usual | {
        "scenes": plain["scenes"] | {"rules": scene("Rules", "", "Back")},
        "layers": usual["layers"] | {"rules": more},
    }
    games = {"layers and actions": usual, "those, every block and a side scene": whole}
    return {what: _code_of(game) - _code_of(plain) for what, game in games.items()}


def _code_of(document):
    game = assemble(document, [], {}, lambda stored: stored["file"])
    data = compose(document, has_code=False).style
    assert data in game.style
    return len(
        gzip.compress((game.style.replace(data, "") + game.early_script + game.script).encode())
    )
