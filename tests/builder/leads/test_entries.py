from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from builder.leads.erasing import erase_person
from builder.upkeep.chores import clean_up
from builder.webhooks.models import Mail
from player.models import Award, Confirmation, Lead, MailCount, Ticket
from tests.player.entries.entering import confirm, enter, entered, last_code, promotion, send

ONCE = {"entries_per_person": 1, "entries_period": "campaign"}


@pytest.fixture(autouse=True)
def _with_mail(db, settings):
    settings.PAIRPLAY_SENDS_MAIL = True


def after(days):
    return time_machine.travel(timezone.now() + timedelta(days=days))


def test_erasure_keeps_only_a_hash_and_only_while_it_holds_a_limit(admin_user, admin_client):
    release = promotion(**ONCE, verify_email=True, ends_at=timezone.now() + timedelta(days=5))
    waiting, code = entered(release), last_code()
    confirm(ann := entered(release), code=last_code())
    ticket = Ticket.objects.get()
    prize = release.campaign.prizes.create(name="Hat", quantity=1)
    release.campaign.awards.create(prize=prize, play=ticket.play, person=ticket.person)
    found = admin_client.get(reverse("admin:games_game_person"), {"lead": Lead.objects.get().pk})
    assert "<bdi>Hat</bdi>" in found.text
    assert erase_person("ANN@example.com", admin_user) == 1
    assert confirm(waiting, code=code)["field"] == "earlier"
    assert (send(ann).json()["entry"], enter(release)) == ("made", "campaign")
    assert not any(model.objects.exists() for model in (Lead, Confirmation, Mail))
    assert list(Ticket.objects.values_list("erased", "play")) == [(True, None)]
    with after(days=6):
        clean_up()
    assert (Ticket.objects.get().person, Award.objects.get().person) == ("", "")
    assert not MailCount.objects.exists()


def test_with_no_limit_no_hash_is_kept(admin_user):
    release = promotion()
    entered(release), entered(release, "bob@example.com")
    erase_person("ann@example.com", admin_user)
    tickets = Ticket.objects.order_by("pk")
    assert [(each.erased, bool(each.person)) for each in tickets] == [(True, False), (False, True)]


def test_retention_takes_mail_and_unconfirmed_forms_and_reopens_no_limit():
    release = promotion(**ONCE, verify_email=True, keep_leads_for=1)
    confirm(entered(release), code=last_code())
    entered(release, "bob@example.com")
    assert clean_up()["Unconfirmed entries removed"] == 0
    with after(days=2):
        assert clean_up()["Unconfirmed entries removed"] == 1
        assert not any(model.objects.exists() for model in (Lead, Confirmation, Mail))
        assert enter(release) == "campaign"
