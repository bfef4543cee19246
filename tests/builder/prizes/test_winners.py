import io

import pytest
from openpyxl import load_workbook

from builder.codes import stock_changes
from builder.tabs.prizes import winners
from player.models import Stock
from tests.player.prizes.claims import claim, winner
from tests.staff import admin_url

API = "/api/v1/games/spring-drop/"


@pytest.fixture
def mug(game):
    return game.prizes.create(name="=Mug", quantity=5)


@pytest.fixture
def awards(game, mug):
    stock_changes.add(game, ["MUG-A", "MUG-B"], prize=mug)
    for email in ("kim@example.com", "lee@example.com"):
        claim(winner(game, email))
    game.leads.filter(email="kim@example.com").update(name="Kim Öz")
    return list(game.awards.order_by("pk"))


def test_winners_are_found_by_any_detail_and_paged(game, awards, manager, monkeypatch):
    kim, lee = awards
    url, spoken = admin_url(game, "prizes/winners"), kim.reference.lower().replace("-", " ")
    for typed in ("ÖZ", "KIM@example.com", "kim@", "mug-a", "MUG-A", kim.reference, spoken):
        page = manager.post(url, {"search": typed}, follow=True)
        assert list(page.context["awards"]) == [kim]
        assert page.redirect_chain[0][0] == f"{url}?found={kim.pk}"
    assert "No winner" in manager.post(url, {"search": "nobody"}, follow=True).text
    monkeypatch.setattr(winners, "PAGE", 1)
    assert [manager.get(url, {"p": p}).context["awards"][0] for p in (1, 2)] == [lee, kim]


def test_a_second_handing_over_is_noticed_and_one_can_be_undone(game, awards, manager):
    def post(**more):
        url = f"{admin_url(game, 'prizes/hand_over')}?waiting=1"
        return manager.post(url, {"award": awards[0].pk, **more}, follow=True)

    assert list(post().context["awards"]) == awards[1:]
    assert "was already handed over on" in post().text
    assert len(post(undo="").context["awards"]) == 2
    assert game.workspace.activity.filter(summary__contains="one “=Mug”").count() == 2


def test_downloads_hold_every_winner_even_one_who_was_erased(game, awards, manager):
    manager.post("/api/v1/erasures/", {"email": "lee@example.com"}, "application/json")
    url = admin_url(game, "prizes/download")
    rows = [row.split(",") for row in manager.get(url).getvalue().decode().splitlines()[1:]]
    assert [[*row[1:4], row[5]] for row in rows] == [
        ["'=Mug", "kim@example.com", "Kim Öz", "MUG-A"],
        ["'=Mug", "", "", "MUG-B"],
    ]
    sheet = load_workbook(io.BytesIO(manager.get(url, {"format": "xlsx"}).getvalue())).active
    assert sheet["G2"].value == awards[0].reference
    assert "No details" in manager.get(admin_url(game, "prizes/winners")).text
    assert manager.get(f"{API}winners/").json()["results"][0]["email"] is None


def test_the_api_hands_over_once(awards, api):
    url = f"{API}winners/{awards[0].pk}/"
    first, again = (api.patch(url, {"handed_over": True}).json() for _ in range(2))
    assert first == again
    assert (first["email"], first["code"]) == ("kim@example.com", "MUG-A")
    waiting = api.get(f"{API}winners/?handed_over=false").json()["results"]
    assert [each["id"] for each in waiting] == [awards[1].pk]
    assert api.patch(url, {"handed_over": False}).json()["handed_over_at"] is None


def test_a_prize_has_its_own_list_of_codes(game, mug, api, publisher):
    def unused():
        mug.refresh_from_db()
        return Stock.objects.get(pk=game.pk).unused, mug.unused_codes

    def listed(query):
        return [each["code"] for each in api.get(f"{API}codes/?{query}").json()["results"]]

    api.post(f"{API}codes/", {"codes": ["OWN1", "OWN2"]})
    added = api.post(f"{API}codes/", {"codes": ["M1", "M2", "OWN1"], "prize": mug.pk}).json()
    assert (added["added"], added["known"]) == (2, ["OWN1"])
    assert api.post(f"{API}codes/", {"codes": ["X1"], "prize": mug.pk + 1}).status_code == 400
    preview = publisher.post(admin_url(game, "codes"), {"pasted": "M3\nM4", "prize": mug.pk}).url
    assert "2 codes added to “=Mug”." in publisher.post(preview, follow=True).text
    api.post(f"{API}codes/strike-off/", {"codes": ["M1", "OWN1"]})
    assert claim(winner(game, "kim@example.com"))["code"] == "M2"
    assert unused() == (1, 2)
    assert (listed(""), listed("unused=true"), listed(f"prize={mug.pk}")) == ([], ["OWN2"], ["M2"])
    publisher.post(admin_url(game, "remove_codes"))
    assert unused() == (0, 2)
    publisher.post(f"{admin_url(game, 'remove_codes')}?prize={mug.pk}")
    assert (unused(), mug.left) == ((0, 0), 0)
