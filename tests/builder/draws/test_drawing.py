from datetime import timedelta
from hashlib import sha256

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.utils import timezone

from builder.draws import drawing, tickets
from builder.draws.models import Draw, Place, TicketList
from builder.draws.refusals import Outdated
from builder.leads.erasing import erase_old_leads, erase_person
from player.models import Award, Round
from tests.builder.draws.entrants import Draws, add_prize, enter
from tests.staff import admin_url, member_of
from tests.threads import at_once


def test_winners_come_in_list_order_before_any_reserve_and_once_a_person(game, draws):
    add_prize(game, "Trip", 1)
    add_prize(game, "Mug", 2)
    game.prizes.create(name="Sticker", quantity=9, award="every_win")
    enter(game, "ada", "ADA+2", "ada+3", "bo", "cy", "di")
    made = draws.post(reserves=1).json()
    assert (made["ticket_count"], made["drawn_by"]) == (6, "Publisher Lead manager")
    places = [(each["prize"], each["reserve"]) for each in draws.places()]
    assert places == [("Trip", None), ("Mug", None), ("Mug", None), ("Trip", 1)]
    assert sorted(email[:2].lower() for email in draws.emails()) == ["ad", "bo", "cy", "di"]
    assert not Award.objects.exists()
    assert game.workspace.activity.get(kind="prizes").summary == "Made draw 1, from 6 tickets."


def test_a_least_score_needs_a_win_within_the_entrys_rounds(game, draws):
    add_prize(game, "Trip", 3, min_score=99)
    add_prize(game, "Car", 1, min_score=100)
    enter(game, "ada", "late", wins=True)
    enter(game, "bo")
    Round.objects.filter(play__lead__email="late@example.com").update(number=2)
    game.rounds_per_entry = 1
    game.save()
    prizes = draws.post().json()["prizes"]
    assert [(each["tickets"], each["winners"]) for each in prizes] == [(1, 1), (0, 0)]
    assert draws.emails() == ["ada@example.com"]
    ada, late, bo = game.tickets.order_by("pk").values_list("pk", flat=True)
    assert draws.get("1/tickets/").text == f"ticket,score\n{ada},99\n{late},\n{bo},\n"
    assert "Too few people" in draws.client.get(admin_url(game, "prizes/draws/1")).text


def test_the_list_keeps_its_hash_after_entries_erasure_and_clean_up(game, draws, monkeypatch):
    monkeypatch.setattr(tickets, "BATCH", 2)
    add_prize(game, "Trip", 1)
    enter(game, "gone", "ada", "bo", "cy")
    erase_person("gone@example.com", User.objects.get())
    numbers = list(game.tickets.order_by("pk").values_list("pk", flat=True))[1:]
    digest = draws.post().json()["ticket_hash"]
    enter(game, "di")
    erase_person(draws.emails()[0], User.objects.get())
    game.leads.update(created_at=timezone.now() - timedelta(days=400))
    erase_old_leads()
    game.plays.all().delete()
    file = draws.client.get(admin_url(game, "prizes/draws/1/tickets"))
    assert file.text.split() == ["ticket", *map(str, numbers)]
    assert sha256(file.content).hexdigest() == digest
    record = draws.client.get(admin_url(game, "prizes/draws/1/record"), {"names": ""}).text
    assert digest in record
    assert "example.com" not in record
    assert sorted(each["ticket"] for each in draws.places()) == numbers


def test_it_warns_while_entries_may_still_come_and_the_record_says_so(game, draws):
    add_prize(game, "Trip", 1)
    enter(game, "ada")
    game.kiosk_secret = "secret"
    game.save()
    asking = draws.client.get(admin_url(game, "prizes/draws/new")).text
    warnings = draws.post().json()["warnings"]
    record = draws.client.get(admin_url(game, "prizes/draws/1/record")).text
    assert [each in asking and each in record for each in warnings] == [True, True]
    game.kiosk_secret, game.ends_at = "", timezone.now()
    assert drawing.warnings_for(game) == []


def test_a_draw_that_cannot_be_made_says_why(game, draws):
    assert "No prize is left" in draws.post().json()["detail"]
    prize = add_prize(game, "Trip", 1, min_score=5)
    assert "no tickets" in draws.post().json()["detail"]
    enter(game, "ada")
    assert "least score" in draws.post().json()["detail"]
    assert draws.post(reserves=101).json() == {"reserves": ["Use a number from 0 to 100."]}
    prize.quantity = 10_001
    prize.save()
    assert "10,000 winners at most" in draws.post().json()["detail"]
    assert not Draw.objects.exists()


def test_drawing_again_needs_a_reason_and_gives_no_stock_or_person_twice(game, draws):
    prize = add_prize(game, "Mug", 3)
    enter(game, "ada", "bo", "cy", "di", "ed")
    first = draws.post(reserves=1).json()
    draws.post("1/places/1/award/")
    draws.disqualify(2)
    assert draws.post().status_code == 409
    assert "Give a reason" in draws.post(replaces=1, reason="\u200b").json()["detail"]
    again = {"replaces": 1, "reason": "A kiosk was late"}
    assert [draws.post(**again).status_code for _ in range(2)] == [201, 409]
    assert draws.get("1/").json() == first
    assert draws.states(1) == ["awarded", "disqualified", "lapsed", "lapsed"]
    assert draws.states(2) == ["winner", "winner", "reserve"]
    assert not set(draws.emails(1)[:2]) & set(draws.emails(2))
    assert draws.post("1/award/").status_code == 409
    assert draws.post("2/award/").json()["awarded"] == 2
    assert prize.awards.values("person").distinct().count() == 3
    assert "A kiosk was late" in draws.client.get(admin_url(game, "prizes/draws/1/record")).text
    assert draws.disqualify(1, number=1).json()["moved_up"]["number"] == 3  # of the later draw


@pytest.mark.django_db(transaction=True)
def test_an_interruption_leaves_no_draw_and_a_double_click_leaves_one(game, draws):
    add_prize(game, "Trip", 1)
    enter(game, "ada", "bo")
    user = User.objects.get()

    def die_among_the_places(execute, sql, *rest):
        if sql.startswith('INSERT INTO "draws_place"'):
            raise RuntimeError
        if 'FROM "player_ticket"' in sql:
            assert not connection.in_atomic_block
        return execute(sql, *rest)

    def click(_):
        try:
            return drawing.make_draw(game, user).number
        except Outdated:
            return 0

    with connection.execute_wrapper(die_among_the_places), pytest.raises(RuntimeError):
        click(0)
    assert (Draw.objects.count(), TicketList.objects.count()) == (0, 0)
    assert sorted(at_once(click, range(3))) == [0, 0, 1]
    assert Place.objects.count() == 2


def test_an_award_made_while_drawing_again_stops_the_new_draw(game, draws, monkeypatch):
    add_prize(game, "Trip", 1)
    enter(game, "ada", "bo")
    draws.post()

    def award_meanwhile(drum):
        draws.post("1/award/")
        return tickets.packed_list(drum)

    monkeypatch.setattr(drawing, "packed_list", award_meanwhile)
    assert draws.post(replaces=1, reason="Too early").status_code == 409
    assert draws.states() == ["awarded", "reserve"]


def test_publishers_draw_and_only_lead_managers_see_who_won(game, draws):
    add_prize(game, "Trip", 1)
    enter(game, "ada")
    analyst, publisher = (Draws(member_of(role), game) for role in ("Analyst", "Publisher"))
    assert [analyst.post().status_code, publisher.post().status_code] == [403, 201]
    assert [analyst.post("1/award/").status_code, analyst.disqualify(1).status_code] == [403, 403]
    for page in ("new", "1/award", "1/places/1/award", "1/places/1/disqualify"):
        assert analyst.client.post(admin_url(game, f"prizes/draws/{page}")).status_code == 403
    pages = [admin_url(game, f"prizes/draws/1{page}") for page in ("", "/places/1/disqualify")]
    named = admin_url(game, "prizes/draws/1/record") + "?names"
    for url in (*pages, named, f"{draws.url}1/places/"):
        assert "ada@" in draws.client.get(url).text
        assert "ada@" not in publisher.client.get(url).text
    assert game.workspace.activity.filter(kind="leads").count() == 2
