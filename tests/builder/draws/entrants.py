"""A game with draw prizes, and the people who enter it."""

from tests.player.rewards.forms import submit
from tests.plays import Visitor


def add_prize(game, name, quantity, **terms):
    position = game.prizes.count()
    return game.prizes.create(
        name=name, quantity=quantity, award="draw", position=position, **terms
    )


def enter(game, *names, wins=False):
    for name in names:
        visitor = Visitor(game.live_release)
        answer = submit(visitor.win() if wins else visitor, email=f"{name}@example.com")
        assert answer.status_code == 200, answer.content


class Draws:
    """The draws of one game, through the API."""

    def __init__(self, client, game):
        self.client, self.url = client, f"/api/v1/games/{game.slug}/draws/"

    def post(self, path="", **body):
        return self.client.post(self.url + path, body, content_type="application/json")

    def get(self, path):
        return self.client.get(self.url + path)

    def places(self, number=1):
        return self.get(f"{number}/places/").json()["results"]

    def states(self, number=1):
        return [place["state"] for place in self.places(number)]

    def emails(self, number=1):
        return [place["holder"]["email"] for place in self.places(number)]

    def disqualify(self, place, number=1, reason="Works for the promoter"):
        return self.post(f"{number}/places/{place}/disqualify/", reason=reason)
