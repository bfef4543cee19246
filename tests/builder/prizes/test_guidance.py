"""What the admin tells a marketer on the way from an empty promotion to its draw."""

from datetime import timedelta

import pytest
from django.utils import timezone

from builder.games.checks import check
from builder.games.drafts import Draft
from tests.builder.draws.entrants import Draws, add_prize, enter
from tests.builder.tabs.test_variants import form_of
from tests.player.prizes.claims import change, claim, winner, with_codes
from tests.staff import admin_url

MUG = {"name": "Mug", "award": "every_win", "quantity": 3}


@pytest.mark.parametrize(
    ("given", "is_warned"),
    [
        ({"verify_email": True}, True),
        ({"mail_prizes": True, "language": "de"}, True),
        ({"mail_prizes": True, "public_title": "Acme’s Advent"}, False),
        ({}, False),
    ],
)
def test_mail_that_names_no_brand_is_caught(folder, settings, given, is_warned):
    settings.PAIRPLAY_SENDS_MAIL = True
    game = folder.draft(lead_form="before_play", **given)
    assert ("public_title" in [each.field for each in check(Draft.of(game))]) == is_warned


@pytest.mark.parametrize(
    ("given", "is_caught"),
    [
        ({"prizes": [MUG]}, True),
        ({"reward_code": "shared", "shared_code": "A1"}, True),
        ({"prizes": [MUG], "rounds_per_entry": 3}, False),
        ({"prizes": [MUG], "save_progress": True}, False),
        ({"prizes": [MUG | {"award": "draw"}]}, False),
    ],
)
def test_an_entry_that_ends_before_the_reward_is_caught(folder, given, is_caught):
    levels = {"level_mode": "endless", "reward_level": 3, "rounds_per_entry": 2}
    game = folder.draft(lead_form="before_play", **levels | given)
    fixes = [each.fix.label for each in check(Draft.of(game)) if each.field == "rounds_per_entry"]
    assert fixes == ["Allow 3"] * is_caught


def test_the_editor_warns_of_a_prize_that_is_not_translated(folder, publisher):
    game = folder.draft(translations={"de": {}}, prizes=[MUG])
    found = publisher.post(admin_url(game, "preview"), form_of()).json()["elsewhere"]
    assert [each["href"] for each in found if "“Mug”" in each["message"]] == [
        admin_url(game, "prizes")
    ]


def test_a_prize_has_not_run_out_before_it_had_codes(game, publisher):
    prize = game.prizes.create(**MUG, has_codes=True)
    tab = publisher.get(admin_url(game, "prizes")).text
    assert ("Needs codes" in tab, "Add 3 on the Codes" in tab) == (True, True)
    assert "Run out" not in tab
    assert "has a prize with no codes" in publisher.get("/admin/").text
    with_codes(prize, "A1")
    assert claim(winner(game, "ada@example.com"))["prize"]
    tab = publisher.get(admin_url(game, "prizes")).text
    assert ("Needs codes" in tab, "Run out" in tab) == (False, True)


def test_the_codes_tab_leaves_out_an_own_list_that_has_no_use(game, publisher):
    def shows_it():
        return "Given in the order added" in publisher.get(admin_url(game, "codes")).text

    assert shows_it()
    game.prizes.create(**MUG, has_codes=True)
    assert not shows_it()
    change(game, reward_code="unique")
    assert shows_it()


@pytest.mark.parametrize("has_ended", [False, True])
def test_the_tab_says_what_the_end_means(game, publisher, has_ended):
    now = timezone.now()
    end = now + timedelta(days=-1 if has_ended else 1)
    change(game, starts_at=now - timedelta(days=5), ends_at=end)
    game.prizes.create(name="Bike", award="moments", quantity=4)
    add_prize(game, "Trip", 1)
    tab = publisher.get(admin_url(game, "prizes")).text
    assert ("ended with 4 not won" in tab, "the draw is due" in tab) == (has_ended, has_ended)
    assert ("Spread until" in tab) != has_ended


@pytest.mark.parametrize("mails", [False, True])
def test_a_draw_says_whether_its_winner_is_mailed(game, api, manager, settings, mails):
    settings.PAIRPLAY_SENDS_MAIL = True
    change(game, mail_prizes=mails)
    add_prize(game, "Trip", 1)
    enter(game, "ada", wins=True)
    draws = Draws(api, game)
    draws.post()
    draws.post("1/award/")
    page = manager.get(admin_url(game, "prizes/draws/1")).text
    assert game.awards.get().reference in page
    assert ("mail to them was queued" in page, "tell them yourself" in page) == (mails, not mails)
    record = manager.get(admin_url(game, "prizes/draws/1/record")).text
    assert "<dd>http://testserver/play/spring-drop/</dd>" in record
