from datetime import timedelta

import pytest
from django.utils import timezone

from builder.games.checks import check
from builder.games.checks.prizes import highest_score
from builder.games.drafts import Draft
from player.rules import replay
from tests.player.prizes.claims import change
from tests.plays import Visitor
from tests.staff import admin_url

FORM = {"lead_form": "before_play"}
DATES = {"starts_at": "2027-03-01T00:00", "ends_at": "2027-03-25T00:00"}
NIGHT = {"ends_at": "2027-03-01T06:00"}
LIMITED = FORM | {"entries_per_person": 1}
NO_FORM_IN_B = [{"id": "b", "changes": {"lead_form": "none"}}]

BUY = {"id": "buy", "type": "button", "action": "cta", "text": "Shop", "portrait": [15, 70, 70, 20]}
REWARD = {"id": "reward", "type": "reward", "portrait": [10, 10, 80, 50]}


def prize(award="every_win", **more):
    return {"name": "Mug", "award": award, "quantity": 5} | more


@pytest.mark.parametrize(
    ("settings", "prizes", "found"),
    [
        (
            LIMITED | DATES,
            [prize("moments"), prize(min_score=10), prize(), prize("draw", min_score=10)],
            [],
        ),
        ({}, [prize(), prize()], []),
        (LIMITED, [prize("moments")], ["error ends_at", "warning starts_at"]),
        (LIMITED | DATES | NIGHT, [prize("moments", from_hour=9)], ["error ends_at"]),
        (DATES, [prize("moments")], ["warning entries_per_person"]),
        ({"entries_per_person": 1}, [], ["error lead_form"]),
        ({}, [prize("draw")], ["error lead_form"]),
        (LIMITED | {"variants": NO_FORM_IN_B}, [], ["error lead_form"]),
        (LIMITED | {"lead_skippable": True}, [], ["warning lead_skippable"]),
        (FORM | {"verify_email": True}, [], ["error verify_email"]),
        ({"mail_prizes": True}, [prize()], ["error lead_form", "error mail_prizes"]),
        ({}, [prize(min_score=10_000)], ["warning prizes.0"]),
        ({}, [prize(), prize(min_score=10)], ["warning prizes.1"]),
        ({"scenes": {"end_card": {"layers": [BUY, REWARD]}}}, [prize()], []),
        (
            {"scenes": {"end_card": {"layers": [BUY]}}},
            [prize()],
            ["warning scenes.end_card.layers"],
        ),
        ({}, [prize(has_codes=True)], ["warning prizes.0"]),
        (FORM | DATES | {"keep_leads_for": 7}, [prize("draw")], ["warning keep_leads_for"]),
    ],
)
def test_a_promotion_that_cannot_work_is_caught(folder, settings, prizes, found):
    links = dict.fromkeys(["lead_terms_url", "lead_privacy_url"], "https://example.com/")
    game = folder.draft(prizes=prizes, **settings, **links)
    assert [f"{each.level} {each.field}" for each in check(Draft.of(game))] == found


@pytest.mark.parametrize(
    ("ends_in", "keep", "awarded", "warns"),
    [(10, 25, 0, True), (10, 31, 0, False), (None, 15, 0, True), (10, 25, 5, False)],
)
def test_leads_must_last_from_the_first_release_to_the_draw(game, ends_in, keep, awarded, warns):
    now = timezone.now()
    game.releases.update(published_at=now - timedelta(days=20))
    game.prizes.create(**prize("draw", awarded=awarded))
    game.keep_leads_for, game.ends_at = keep, ends_in and now + timedelta(days=ends_in)
    assert any(each.field == "keep_leads_for" for each in check(Draft.of(game))) == warns


def test_the_highest_score_is_that_of_a_perfect_round(game):
    report = Visitor(game.live_release).win()
    played = replay(game.live_release.document, report.key, 1, 1, report.inputs)
    assert highest_score(game.live_release.document) == played.score


def test_a_live_change_that_breaks_the_promotion_shows_at_once(folder, publisher):
    game = change(folder.publish(), entries_per_person=1)
    assert "The promotion in Spring drop cannot work." in publisher.get("/admin/").text
    game = folder.draft(**LIMITED)
    assert "The lead form is off" in publisher.get(admin_url(game, "prizes")).text
    assert any("The live game has no lead form" in each.message for each in check(Draft.of(game)))
    folder.publish(**LIMITED)
    assert "prizes-banner" not in publisher.get("/admin/").text
