from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from builder.webhooks.models import Delivery, Mail
from builder.webhooks.sending import send_due
from player.models import Confirmation, Lead, Ticket
from player.page.words import wording
from tests.player.entries.entering import (
    change,
    confirm,
    enter,
    entered,
    last_code,
    promotion,
    send,
)
from tests.player.rewards.forms import ENTERED
from tests.plays import Visitor
from tests.threads import at_once

pytestmark = pytest.mark.django_db
MADE = {"entry": "made", "rounds": None}


@pytest.fixture
def release(settings):
    settings.PAIRPLAY_SENDS_MAIL = True
    return promotion(verify_email=True, entries_per_person=1, entries_period="campaign")


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as moving:
        yield moving


def wrong(number):
    return f"{(int(last_code()) + number) % 10**6:06}"


def test_nothing_counts_until_the_code_is_typed(release, clock):
    release.campaign.endpoints.create(
        url="https://example.com/hooks", event_types=["lead.captured"]
    )
    entered(release)  # someone else, who typed Ann's address
    ann = entered(release)
    assert send(ann, name="Ann").json() == {"entry": "confirm", "digits": 6, "again_in": 30}
    assert [model.objects.count() for model in (Mail, Lead, Ticket, Delivery)] == [2, 0, 0, 0]
    assert [confirm(ann, code=last_code()) for _ in range(2)] + [send(ann).json()] == [MADE] * 3
    assert (Lead.objects.get().name, Ticket.objects.get().confirmed) == ("Ann", True)
    assert (Delivery.objects.count(), Confirmation.objects.count()) == (1, 1)
    assert (enter(release), Mail.objects.count()) == ("campaign", 2)


def test_the_limit_is_checked_again_at_the_code(release):
    waiting = [(entered(release), last_code()) for _ in range(2)]
    assert [confirm(each, code=code)["entry"] for each, code in waiting] == ["made", "limit"]


def test_the_mail_is_in_the_visitors_language_and_holds_nothing_that_they_typed(
    smtp, admin_client, caplog
):
    caplog.set_level("DEBUG", "player")
    visitor = Visitor(promotion(verify_email=True, language="de"), language="de")
    send(visitor, name="Buy pills", answers=["Lime", "spam.example"])
    code, page = last_code(), f"/admin/webhooks/mail/{Mail.objects.get().pk}/change/"
    assert code not in admin_client.get(page).text + caplog.text + Mail.objects.get().subject
    send_due()
    [mail] = smtp
    lines = [wording(f"entry_mail_{key}", {}, "de") for key in ("text", "note")]
    assert mail.get_content().split("\r\n")[::2] == [lines[0], code, lines[1]]
    assert (mail["Content-Language"], mail.recipients) == ("de", ["ann@example.com"])
    assert code not in str([*Mail.objects.values(), *Confirmation.objects.values("details")])


@pytest.mark.parametrize("zero", "0０٠۰")
def test_the_code_is_read_as_people_type_it(release, zero):
    visitor = entered(release)
    digits = "".join(chr(ord(zero) + int(each)) for each in last_code())
    assert confirm(visitor, code=f"\u200e {digits[:3]}\u3000-{digits[3:]}.\n") == MADE


def test_five_wrong_guesses_end_a_code_and_slips_and_repeats_cost_none(release, clock):
    visitor = entered(release)
    guesses = ["", "12", wrong(1), *map(wrong, range(1, 6)), last_code()]
    causes = [confirm(visitor, code=each)["cause"] for each in guesses]
    assert causes == ["wrong_code"] * 7 + ["dead_code"] * 2
    clock.shift(30)
    confirm(visitor, again=True)
    assert confirm(visitor, code=last_code()) == MADE


@pytest.mark.django_db(transaction=True)
def test_guesses_and_mails_at_once_are_counted_exactly(release):
    visitor, games = entered(release), [release, promotion("another", verify_email=True)]
    at_once(lambda code: confirm(visitor, code=code), list(map(wrong, range(1, 11))))
    assert len(Confirmation.objects.get().wrong_guesses) == 5
    at_once(lambda game: send(Visitor(game), "bob@example.com"), games * 5)
    assert Mail.objects.filter(recipient="bob@example.com").count() == 5


def test_sending_again_waits_and_keeps_the_code_until_it_expires(release, clock):
    visitor, code = entered(release), last_code()
    clock.shift(20)
    assert (confirm(visitor, again=True)["again_in"], Mail.objects.count()) == (10, 1)
    clock.shift(10)
    confirm(visitor, again=True)
    assert (last_code(), Mail.objects.count()) == (code, 2)
    clock.shift(timedelta(minutes=15))
    assert confirm(visitor, code=code)["cause"] == "dead_code"


def test_a_code_confirms_only_the_address_that_it_was_sent_to(release):
    visitor, code = entered(release, "mine@example.com"), last_code()
    send(visitor, "theirs@example.com")
    assert confirm(visitor, code=code)["cause"] == "wrong_code"
    assert confirm(Visitor(release), code=last_code())["field"] == "earlier"


def test_a_mailbox_gets_five_codes_an_hour_and_ten_a_day_from_all_games(release, clock):
    games = [release, promotion("another", verify_email=True)]

    def flood():
        tries = [(Visitor(games[n % 2]), f"Ann+{n}@example.com", f"192.0.2.{n}") for n in range(6)]
        last = [send(*each) for each in tries][-1]
        return Mail.objects.count(), last.json()["cause"], int(last["Retry-After"]) // 3600

    assert flood() == (5, "too_many_mails", 1)
    clock.shift(3600)
    assert flood() == (10, "too_many_mails", 23)
    assert Confirmation.objects.count() == 10


def test_a_network_is_limited_only_by_the_codes_that_nobody_typed(release, settings):
    settings.PAIRPLAY_RATE_LIMIT = 400  # so 2 an hour
    for number in range(3):
        assert confirm(entered(release, f"{number}@example.com"), code=last_code()) == MADE
    answers = [send(Visitor(release), f"{n}@example.org", f"2001:db8:0:{n}::1") for n in range(3)]
    assert [each.status_code for each in answers] == [200, 200, 429]


def test_a_confirmed_visitor_returns_with_no_second_code(settings):
    settings.PAIRPLAY_SENDS_MAIL = True
    visitor = entered(release := promotion(verify_email=True))
    assert send(Visitor(release), earlier=visitor.key).json()["field"] == "earlier"
    confirm(visitor, code=last_code())
    assert (send(Visitor(release), earlier=visitor.key).json(), Mail.objects.count()) == (MADE, 1)


def test_a_lead_that_waited_on_a_kiosk_needs_no_code_but_meets_the_limit(release, clock):
    change(release, kiosk_secret="secret", entries_period="day")
    kiosk, day = Client(headers={"Pairplay-Kiosk": "secret"}), 86_400_000

    def late(days):
        times = {"happened_at": 10 * day, "sent_at": (10 + days) * day}
        return Visitor(release).report(kiosk, path="lead", lead=ENTERED, **times).json()["entry"]

    clock.shift(timedelta(days=3))
    assert ([late(2), late(1), late(1)], Mail.objects.count()) == (["made", "made", "limit"], 0)


def test_with_no_mail_server_nobody_waits_for_a_code(release, settings):
    settings.PAIRPLAY_SENDS_MAIL = False
    assert (send(Visitor(release)).status_code, Confirmation.objects.count()) == (410, 0)
