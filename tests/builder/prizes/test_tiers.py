"""The Prizes tab and its API, as people repeat, overtake and interrupt each other."""

from datetime import timedelta

import pytest
from django.utils import timezone

from builder.codes import stock_changes
from builder.games.prize_tiers import MAX_PRIZES
from player.models import Prize
from tests.player.prizes.claims import change, claim, outcome, winner
from tests.staff import admin_url, member_of

PRIZES = "/api/v1/games/spring-drop/prizes/"
MUG = {"name": "Mug", "award": "every_win", "quantity": 3}


def opened(client, game, prize=None):
    """Opens a prize's form, and gives a function that sends it with some fields changed."""
    url = admin_url(game, "prizes/edit") + (f"?prize={prize.pk}" if prize else "")
    form = client.get(url).context["form"]
    shown = {field.name: field.value() for field in form if field.value() not in (None, False)}
    return lambda **typed: client.post(url, {"from_hour": 0} | shown | typed, follow=True)


def test_a_form_that_is_sent_twice_adds_one_prize(game, publisher):
    send = opened(publisher, game)
    assert ["“Mug” is added." in send(**MUG).text for _ in range(2)] == [True, True]
    assert "It now has these values. Stock: 3." in send(**MUG | {"quantity": 9}).text
    assert list(game.prizes.values_list("name", "quantity")) == [("Mug", 3)]
    assert game.workspace.activity.filter(summary__startswith="Added the prize").count() == 1


def test_a_stale_form_is_refused_once_but_a_win_does_not_make_it_stale(game, publisher):
    prize = game.prizes.create(**MUG)
    first, second = opened(publisher, game, prize), opened(publisher, game, prize)
    claim(winner(game, "kim@example.com"))
    assert "is saved" in first(quantity=10).text
    refused = second(name="Cup")
    assert "Name: Mug; Stock: 10. Save again" in refused.text
    assert 'value="Cup"' in refused.text
    assert list(game.prizes.values_list("name", "quantity", "awarded")) == [("Mug", 10, 1)]
    second(name="Cup", version=refused.context["form"]["version"].value())
    assert list(game.prizes.values_list("name", "quantity", "awarded")) == [("Cup", 3, 1)]
    assert "so use 1 or more" in opened(publisher, game, prize)(quantity=0).text


def test_a_form_whose_prize_was_deleted_keeps_what_was_typed(game, publisher):
    send = opened(publisher, game, prize := game.prizes.create(**MUG))
    prize.delete()
    page = send(name="Cup").text
    assert "Someone has deleted this prize" in page
    assert 'value="Cup"' in page


def test_the_order_decides_and_a_repeated_move_changes_nothing(game, publisher):
    *_, cap = [game.prizes.create(**MUG | {"name": name}) for name in ("Mug", "Pen", "Cap")]
    for place in (1, 1, 0):
        publisher.post(f"{admin_url(game, 'prizes/move')}?prize={cap.pk}", {"place": place})
    assert [each.name for each in game.prizes.all()] == ["Cap", "Mug", "Pen"]
    assert outcome(winner(game, "kim@example.com")) == "Cap"


def test_a_prize_that_was_won_is_retired_and_any_other_is_deleted(game, api):
    mug, pen = game.prizes.create(**MUG), game.prizes.create(**MUG | {"name": "Pen"})
    stock_changes.add(game, ["P1"], prize=pen)
    claim(winner(game, "kim@example.com"))
    assert api.delete(f"{PRIZES}{pen.pk}/").status_code == 204
    for _ in range(2):
        shown = api.delete(f"{PRIZES}{mug.pk}/").json()
        assert (shown["retired"], shown["quantity"], shown["left"]) == (True, 1, 0)
    assert outcome(winner(game, "lee@example.com")) == "none_left"
    assert (game.awards.count(), game.codes.count()) == (1, 0)
    assert not api.patch(f"{PRIZES}{mug.pk}/", {"quantity": 2}).json()["retired"]


def test_the_api_adds_lists_and_changes_prizes(game, api):
    extras = {"min_score": 10, "text": "Pick it up.", "picture": api.picture("teal")}
    made = api.post(PRIZES, MUG | extras)
    assert made.status_code == 201
    assert made.json().items() >= (MUG | extras | {"id": game.prizes.get().pk, "left": 3}).items()
    pen = MUG | {"name": "Pen", "key": "pen", "position": 0}
    assert [api.post(PRIZES, pen).status_code for _ in range(2)] == [201, 200]
    assert api.post(PRIZES, pen | {"quantity": 4}).status_code == 409
    assert [each["name"] for each in api.get(PRIZES).json()["results"]] == ["Pen", "Mug"]
    german = {"translations": {"de": {"name": "Becher"}}, "position": 0}
    assert api.patch(f"{PRIZES}{made.json()['id']}/", german).json()["quantity"] == 3
    assert claim(winner(game, "kim@example.com"))["prize"]["picture"]["width"] == 160


def test_the_api_names_what_is_wrong(game, api):
    for wrong in [
        {"award": "lottery"},
        {"quantity": -1},
        {"quantity": 100_001, "award": "moments"},
        {"to_hour": 9, "from_hour": 9},
        {"min_score": 10**30},
        {"picture": "unknown"},
        {"translations": {"not a language": {"name": "X"}}},
        {"stock": 3},
    ]:
        answer = api.post(PRIZES, MUG | wrong)
        assert (answer.status_code, list(answer.json())) == (400, list(wrong)[:1])
    Prize.objects.bulk_create(Prize(campaign=game, **MUG) for _ in range(MAX_PRIZES))
    assert "50 prizes at most" in api.post(PRIZES, MUG).text


def test_an_editor_sees_prizes_but_neither_changes_them_nor_sees_winners(game):
    prize, editor = game.prizes.create(**MUG), member_of("Editor")
    assert "Mug" in editor.get(admin_url(game, "prizes")).text
    for page in ("edit", "move", "withdraw", "winners", "hand_over"):
        assert (
            editor.post(f"{admin_url(game, 'prizes')}{page}/?prize={prize.pk}").status_code == 403
        )
    assert editor.post(PRIZES, MUG, "application/json").status_code == 403
    assert editor.get("/api/v1/games/spring-drop/winners/").status_code == 403


def test_a_prize_is_translated_on_its_form(folder, publisher):
    game = folder.publish(translations={"de": {}}, prizes=[MUG])
    assert "“Mug” is not translated into German" in publisher.get(admin_url(game, "prizes")).text
    page = opened(publisher, game, game.prizes.get())(**{"name-de": "Becher"}).text
    assert "not translated" not in page
    assert outcome(winner(game, language="de")) == "Becher"


@pytest.mark.parametrize(
    ("quantity", "ends_in", "is_warned"), [(9, None, False), (7, None, True), (7, 2, False)]
)
def test_the_admin_warns_three_days_before_a_prize_runs_out(
    game, publisher, quantity, ends_in, is_warned
):
    change(game, ends_at=ends_in and timezone.now() + timedelta(days=ends_in))
    game.prizes.create(**MUG | {"quantity": quantity})
    for name in ("kim", "lee"):
        claim(winner(game, f"{name}@example.com"))
    assert ("5 left of “Mug”" in publisher.get("/admin/").text) == is_warned
    tab = publisher.get(admin_url(game, "prizes")).text
    assert ("Running low" in tab, "it runs out around" in tab) == (is_warned, not ends_in)


def test_no_page_changes_with_the_moments(game, manager):
    now = timezone.now()
    change(game, starts_at=now - timedelta(days=1), ends_at=now + timedelta(days=23))
    prize = game.prizes.create(name="Bike", award="moments", quantity=48)

    def seen():
        pages = [admin_url(game, "prizes"), f"{admin_url(game, 'prizes/edit')}?prize={prize.pk}"]
        texts = (manager.get(page).text for page in [*pages, PRIZES, "/admin/"])
        return [line for text in texts for line in text.splitlines() if "csrf" not in line.lower()]

    before = seen()
    assert prize.moments.update(at=now) == 48
    assert seen() == before
    assert "about 2 a day" in "".join(before)
