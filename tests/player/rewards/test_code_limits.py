"""The live limits bind every release, and each refusal has a cause."""

import pytest
from django.test import Client
from django.utils import timezone

from builder.codes import stock_changes
from player.entries.people import keyed_hash
from player.models import Campaign, Code, RefusedClaim, Release
from tests.documents import document
from tests.player.rewards.winners import ask, claim, giving, winner
from tests.plays import Visitor

pytestmark = pytest.mark.django_db
LEVELS = {"level_mode": "list", "levels": [[2, 3], [2, 3]]}


def replace(release, **changes):
    campaign, release.replaced_at = release.campaign, timezone.now()
    release.save()
    settings = document(**{"reward_code": "unique"} | changes)
    campaign.live_release = Release.objects.create(campaign=campaign, number=2, document=settings)
    campaign.save()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"codes_per_day": 1}, "daily_cap"),
        ({"codes_per_address": 1}, "address_limit"),
        ({"live_release": None}, "closed"),
    ],
)
def test_a_change_in_another_process_stops_the_very_next_code(change, cause):
    release = giving(codes_per_day=None, codes_per_address=None)
    ask(early := winner(release))
    Campaign.objects.update(**change)  # which leaves this process's cache as it was
    assert (claim(winner(release))["cause"], ask(early)) == (cause, "WIN-0")


def test_a_live_release_without_unique_codes_stops_them():
    ask(early := winner(release := giving()))
    replace(release, reward_code="none")
    assert (claim(winner(release))["cause"], ask(early)) == ("closed", "WIN-0")


@pytest.mark.parametrize(
    ("terms", "cause"),
    [({"lead_form": "before_reward"}, "no_email"), ({"reward_level": 2}, "closed")],
)
def test_only_a_play_under_way_keeps_the_easier_terms_of_an_old_release(terms, cause):
    release = giving(**LEVELS)
    (under_way := Visitor(release).move(True)).report(Client())
    replace(release, **LEVELS | terms)
    assert (claim(winner(release))["cause"], ask(under_way.win())) == (cause, "WIN-0")


def test_the_rule_for_emails_waits_for_a_live_form_and_then_binds_old_releases():
    release = giving(one_code_per_email=True)
    assert ask(winner(release)) == "WIN-0"
    (under_way := Visitor(release).move(True)).report(Client())
    replace(release, lead_form="before_play", lead_skippable=True)
    assert claim(under_way.win())["cause"] == "no_email"


def test_a_win_in_no_time_earns_nothing_but_the_next_round_can():
    visitor = Visitor(giving(flip_speed=0))
    visitor.pace = 0
    assert claim(visitor.win())["cause"] == "too_fast"
    assert (ask(visitor.again().win()), RefusedClaim.objects.count()) == ("WIN-0", 0)


def test_a_56_has_one_allowance_and_a_48_has_ten():
    release = giving(20, codes_per_address=1)
    assert [ask(winner(release), f"2001:db8:0:{n:x}::1") for n in (0, 255)] == ["WIN-0", None]
    given = [ask(winner(release), f"2001:db8:0:{n:x}00::1") for n in range(1, 11)]
    assert [bool(code) for code in given] == [True] * 9 + [False]
    assert ask(winner(release), "2001:db8:1::1")


def test_gmail_is_one_mailbox_with_any_dots_and_other_hosts_are_not():
    release = giving(lead_form="before_play", one_code_per_email=True)
    emails = ["a.nna@gmail.com", "an.na+x@googlemail.com", "a.nna@example.com", "anna@example.com"]
    causes = [claim(winner(release, email)).get("cause") for email in emails]
    assert causes == [None, "email_used", None, None]


@pytest.mark.parametrize(
    ("stored", "email"),
    [
        ("a.nna@gmail.com", "A.nna+x@gmail.com"),
        ("anna@xn--bcher-kva.example", "anna@bücher.example"),
        ("anna@bücher.example", "anna@xn--bcher-kva.example"),
    ],
)
def test_a_hash_in_the_older_spelling_still_counts(stored, email):
    release = giving(lead_form="before_play", one_code_per_email=True)
    ask(winner(release, "other@example.com"))
    Code.objects.filter(text="WIN-0").update(email_hash=keyed_hash(release.campaign, stored))
    assert claim(winner(release, email))["cause"] == "email_used"


def test_a_play_is_counted_once_under_its_latest_cause():
    release = giving(1, codes_per_day=1)
    ask(winner(release))
    late = winner(release)
    assert [claim(late)["cause"], claim(late.again().win())["cause"]] == ["none_left"] * 2
    stock_changes.add(release.campaign, ["B"])
    claim(late)
    assert list(RefusedClaim.objects.values_list("cause", flat=True)) == ["daily_cap"]


@pytest.mark.parametrize(
    ("count", "changes", "message"),
    [
        (1, {}, "Leider nicht."),
        (2, {}, "Today’s codes have all gone. Try again tomorrow."),
        (2, {"language": "de"}, "Für heute sind alle Codes weg. Versuch es morgen wieder."),
        (2, {"language": "gsw"}, "Leider nicht."),
        (2, {"language": "de", "words": {"code_daily_cap": "Bis morgen."}}, "Bis morgen."),
    ],
)
def test_the_message_fits_the_cause_and_the_language(count, changes, message):
    release = giving(count, codes_per_day=1, code_fallback="Leider nicht.", **changes)
    ask(winner(release))
    assert claim(winner(release))["message"] == message
