from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.admin.models import DELETION, LogEntry
from django.contrib.auth.models import User
from django.db import connection
from django.utils import timezone

from builder.accounts.roles import create_groups
from builder.codes import pending, stock_changes
from builder.database import batches
from builder.draws.drawing import make_draw
from builder.games.models import Game
from builder.reports.models import ReportLink
from builder.webhooks.models import Attempt, Delivery, Turn
from player.models import MailCount, Play
from player.plays import view_counts
from tests.player.rewards.entries import send
from tests.player.rewards.winners import ask, winner
from tests.staff import admin_url, member_of

SELECTED = {"action": "delete_selected", "post": "yes"}
WAYS = {
    "page": lambda client, game: client.post(admin_url(game, "delete"), {"post": "yes"}),
    "list": lambda client, game: client.post(
        "/admin/games/game/", SELECTED | {"_selected_action": game.pk}
    ),
    "api": lambda client, game: client.delete(f"/api/v1/games/{game.slug}/"),
}


@pytest.fixture
def publisher(db, monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 2)
    monkeypatch.setattr(batches, "KEYS", 4)
    create_groups()
    return member_of("Publisher")


def played(folder, slug):
    scenes = {"game": {"layers": [{"id": "bar", "type": "shape", "portrait": [0, 0, 100, 2]}]}}
    game = folder.publish(slug=slug, reward_code="unique", leaderboard=True, scenes=scenes)
    game.translations.create(language="de")
    game.erased_tags.create(digest="0" * 64)
    game.variants.create(key="b", weight=50)
    game.endpoints.create(url="https://example.com/hooks")
    stock_changes.add(game, [f"WIN-{number}" for number in range(6)])
    for number in range(5):
        visitor = winner(game.live_release, f"ada{number}@example.com")
        assert ask(visitor)
        send(visitor, f"Ada {number}")
    stock_changes.strike_off(game, ["USED-1"])
    pending.hold(game, User.objects.first().pk, "WAITING-1", "", strikes_off=False)
    game.refused_claims.create(play=game.plays.first(), cause="closed", refused_at=timezone.now())
    play, now = game.plays.first(), timezone.now()
    prize = game.prizes.create(name="Mug", quantity=1)
    prize.moments.create(at=now)
    game.awards.create(prize=prize, play=play, code=game.codes.create(prize=prize, text="MUG"))
    game.tickets.create(person="0" * 64, day=now.date())
    game.confirmations.create(play=play, details={}, sent_at=now)
    game.prizes.create(name="Trip", quantity=1, award="draw")
    game.tickets.create(play=play, person="1" * 64, day=now.date())
    make_draw(game, User.objects.first())
    game.refused_prizes.create(play=play, cause="closed", refused_at=now)
    delivery = Delivery.objects.filter(endpoint__game=game).first()
    delivery.attempts.create(started_at=timezone.now(), duration=timedelta())
    mail = game.mails.create(key=slug, recipient="ada@example.com")
    mail.attempts.create(started_at=timezone.now(), duration=timedelta())
    ReportLink.objects.create(game=game)
    game.report_recipients.create(email="client@example.com", next_week=timezone.localdate())
    view_counts.store_views()
    return game


def census():
    labels = ["player", "games", "webhooks", "codes", "reports", "draws"]
    configs = map(apps.get_app_config, labels)
    models = {model for config in configs for model in config.get_models()}
    shared_by_games = {MailCount, Turn}
    return {model: model.objects.count() for model in models - shared_by_games}


@pytest.mark.parametrize("way", WAYS)
def test_a_game_takes_all_its_own_rows_and_no_others(folder, publisher, way):
    played(folder, "kept")
    before = census()
    assert all(before.values())
    WAYS[way](publisher, played(folder, "doomed"))
    assert census() == before
    assert Game.objects.get().slug == "kept"


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("way", WAYS)
def test_it_commits_as_it_goes_and_can_be_taken_up_again(folder, publisher, way):
    game = played(folder, "doomed")

    def die_among_the_plays(execute, sql, *rest):
        if sql.startswith('DELETE FROM "player_play"'):
            raise RuntimeError
        return execute(sql, *rest)

    with connection.execute_wrapper(die_among_the_plays), pytest.raises(RuntimeError):
        WAYS[way](publisher, game)
    assert (Delivery.objects.count(), Play.objects.count()) == (0, 5)
    assert publisher.get("/play/doomed/").status_code == 404
    WAYS[way](publisher, game)
    assert not any(census().values())


def test_plays_are_never_all_in_memory(folder, publisher):
    game, sizes = played(folder, "doomed"), []

    def note(execute, sql, values, *rest):
        if sql.startswith('DELETE FROM "player_play"'):
            sizes.append(len(values))
        return execute(sql, values, *rest)

    with connection.execute_wrapper(note):
        WAYS["api"](publisher, game)
    assert sizes == [2, 2, 1]


def test_the_api_deletes_an_endpoint_with_its_log(folder, publisher):
    endpoint = played(folder, "kept").endpoints.get()
    assert publisher.delete(f"/api/v1/webhooks/{endpoint.pk}/").status_code == 204
    assert (Delivery.objects.count(), Attempt.objects.count(), Play.objects.count()) == (0, 0, 5)


def test_the_page_asks_first_refuses_an_editor_and_logs_the_deletion(folder, publisher):
    game = folder.publish()
    page = admin_url(game, "delete")
    assert "with its releases" in publisher.get(page).text
    assert member_of("Editor").post(page, {"post": "yes"}).status_code == 403
    assert Game.objects.exists()
    assert "was deleted successfully" in publisher.post(page, {"post": "yes"}, follow=True).text
    assert LogEntry.objects.get(action_flag=DELETION).object_repr == game.name
