import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from builder.draws import awarding
from builder.leads.erasing import erase_person
from builder.webhooks.models import Delivery
from player.models import Award
from tests.builder.draws.entrants import add_prize, enter


def test_awarding_gives_codes_webhooks_and_mail_once(game, draws, settings):
    settings.PAIRPLAY_SENDS_MAIL = game.mail_prizes = True
    game.save()
    prize = add_prize(game, "Voucher", 3, has_codes=True, unused_codes=2)
    for code in ("A1", "B2"):
        prize.codes.create(campaign=game, text=code)
    enter(game, "ada", "bo", "cy", "di")
    game.endpoints.create(url="https://example.com/hooks")
    draws.post()
    assert not game.mails.exists()
    short = [f"1 winner was not awarded. {awarding.NO_STOCK}"]
    assert draws.post("1/award/").json() == {"awarded": 2, "problems": short}
    assert draws.post("1/award/").json() == {"awarded": 0, "problems": short}
    assert draws.states() == ["awarded", "awarded", "winner", "reserve"]
    given = prize.awards.order_by("pk").values_list("play__lead__email", "code__text")
    assert list(given) == list(zip(draws.emails(), ["A1", "B2"], strict=False))
    assert sorted(game.mails.values_list("recipient", flat=True)) == sorted(draws.emails()[:2])
    assert Delivery.objects.filter(type="prize.awarded").count() == 2


def test_awarding_that_is_cut_short_can_be_finished(game, draws, monkeypatch):
    prize = add_prize(game, "Mug", 3)
    enter(game, "ada", "bo", "cy")
    draws.post()
    hand_out = awarding.hand_out

    def die_at_the_second(*arguments, **named):
        award = hand_out(*arguments, **named)
        if award.prize.awarded == 2:
            raise RuntimeError
        return award

    with monkeypatch.context() as patch:
        patch.setattr(awarding, "hand_out", die_at_the_second)
        with pytest.raises(RuntimeError):
            draws.post("1/award/")
    assert draws.states().count("awarded") == prize.awards.count() < 2
    draws.post("1/award/")
    prize.refresh_from_db()
    assert (draws.states(), prize.awarded, prize.awards.count()) == (["awarded"] * 3, 3, 3)


def test_disqualifying_takes_the_prize_back_and_moves_one_reserve_up(game, draws):
    prize = add_prize(game, "Trip", 1)
    enter(game, "ada", "bo", "cy", "di")
    draws.post()
    draws.post("1/award/")
    Award.objects.update(handed_over_at=timezone.now())
    assert "handed over" in draws.disqualify(1).json()["detail"]
    Award.objects.update(handed_over_at=None)
    assert "Leave the email out" in draws.disqualify(1, reason="ada@example.com is staff").text
    assert "300 characters" in draws.disqualify(1, reason="x" * 301).text
    assert draws.disqualify(2).json() == {"moved_up": None}
    assert draws.disqualify(1).json()["moved_up"]["reserve"] == 2
    assert draws.disqualify(1).status_code == 409
    assert draws.states() == ["disqualified", "disqualified", "winner", "reserve"]
    assert not Award.objects.exists()
    draws.post("1/award/")
    prize.refresh_from_db()
    assert (prize.awarded, prize.awards.get().play.lead.email) == (1, draws.emails()[2])


def test_the_erased_are_neither_awarded_nor_moved_up(game, draws):
    add_prize(game, "Trip", 1)
    enter(game, "ada", "bo", "cy")
    draws.post()
    for email in draws.emails()[:2]:
        erase_person(email, User.objects.get())
    assert [each["holder"] for each in draws.places()[:2]] == [None, None]
    assert awarding.ERASED in draws.post("1/award/").json()["problems"][0]
    assert draws.disqualify(1, reason="Asked to be erased").json()["moved_up"]["reserve"] == 2


def test_the_record_outlives_its_prize(game, draws):
    prize = add_prize(game, "Trip", 1)
    enter(game, "ada", "bo")
    draws.post()
    prize.delete()
    assert awarding.NO_PRIZE in draws.post("1/award/").json()["problems"][0]
    assert draws.disqualify(1).json() == {"moved_up": None}
    assert draws.places()[0]["prize"] == "Trip"
