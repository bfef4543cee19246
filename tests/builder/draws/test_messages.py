"""The mail and the webhooks of a draw's winners."""

from datetime import timedelta

import pytest

from builder.api.payloads import EventSerializer
from builder.webhooks.mail.leases import claim_mail, record_mail
from builder.webhooks.mail.log import resend
from builder.webhooks.models import Delivery, Mail, MailAttempt, Mailed
from player.prizes.handing_out import hand_out
from tests.builder.draws.entrants import add_prize, enter


@pytest.fixture
def mails(game, draws, settings):
    """Awards two winners, and gives the mail of each."""
    settings.PAIRPLAY_SENDS_MAIL = game.mail_prizes = True
    game.save()
    add_prize(game, "Trip", 2)
    enter(game, "Ada+1", "Bo+2")
    draws.post()
    draws.post("1/award/")
    return [Mail.objects.filter(recipient=email) for email in draws.emails()]


@pytest.mark.parametrize(
    ("state", "after", "shown"),
    [
        ("waiting", "cancelled", "Withdrawn"),
        ("failed", "cancelled", "Withdrawn"),
        ("delivered", "delivered", "was withdrawn"),
    ],
)
def test_disqualifying_stops_that_winners_mail(draws, mails, admin_client, state, after, shown):
    theirs, other = mails
    theirs.update(state=state)
    draws.disqualify(1)
    assert (theirs.get().state, resend(theirs), claim_mail()) == (after, 0, [other.get()])
    assert shown in admin_client.get(f"/admin/webhooks/mail/{theirs.get().pk}/change/").text


def test_an_attempt_that_fails_meanwhile_is_not_retried(draws, mails):
    theirs = mails[0]
    (in_flight,) = (each for each in claim_mail() if each == theirs.get())
    draws.disqualify(1)
    timing = {"started_at": in_flight.created_at, "duration": timedelta()}
    record_mail([Mailed(MailAttempt(mail=in_flight, problem="Busy.", **timing), False)])
    assert (theirs.get().state, theirs.get().due_at) == ("cancelled", None)


def test_the_reference_allows_a_winner_with_no_round_or_no_play(game, draws):
    prize = add_prize(game, "Trip", 2)
    enter(game, "ada")
    game.endpoints.create(url="https://example.com/hooks", event_types=["prize.awarded"])
    draws.post()
    draws.post("1/award/")
    prize.refresh_from_db()
    hand_out(prize, None, "", drawn=True)
    rows = draws.client.get("/api/v1/deliveries/").json()["results"]
    assert len(rows) == Delivery.objects.count() == 2
    described = EventSerializer(data=[row["payload"] for row in rows], many=True)
    assert described.is_valid(), described.errors
