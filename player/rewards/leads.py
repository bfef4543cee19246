"""Stores a play's lead, which makes it an entry. It leaves one, however often its form is sent."""

from dataclasses import replace

from django.db import transaction
from django.db.models import F

from player.document import Document
from player.entries import confirming
from player.entries.disposable import is_disposable
from player.entries.limits import Reached, day_of, reached_limit
from player.entries.mail_limits import Asker, uncount_mail
from player.entries.people import person_of
from player.events import Event, happened
from player.guards.refusal import Refusal
from player.languages import localised
from player.models import Confirmation, Lead, Play, Release, Ticket
from player.models.live_cache import find_release
from player.plays import tallies
from player.plays.edition import Edition
from player.plays.replay import Recorded
from player.plays.report import Report, Source
from player.plays.store import record
from player.releases.editions import has_editions
from player.rewards.lead_form import FORM, read_lead
from player.rewards.stock import locked_stock

LEAD_CAPTURED = "lead.captured"
ENTER_AGAIN = "Enter your details again."

Outcome = Reached | confirming.Mailed | None  # None once the entry is made


def event_id(play_id: str) -> str:
    return f"{play_id}_lead"


def capture(slug: str, report: Report, source: Source, entered: object, asker: Asker) -> Outcome:
    release = find_release(slug, report.release)
    campaign, document = release.campaign, _shown(release, report.edition)
    if document.get("lead_form", "none") == "none":
        raise Refusal(404, "This game has no form.")
    _require_open(release, source)
    earlier = entered.get("earlier") if isinstance(entered, dict) else None
    if earlier:
        lead, confirmed = _left_earlier(release, report, earlier)
    else:
        original = release.edition(report.edition.variant)
        lead, confirmed = read_lead(document, entered, original["lead_questions"]), False
    if campaign.refuse_disposable and is_disposable(lead.email):
        raise Refusal(422, "Use an email address that you keep.", "email", cause="disposable")
    recorded = record(slug, report, source)
    if document["lead_form"] == "before_reward" and (
        recorded.played.outcome != "won" or report.level < document["reward_level"]
    ):
        raise Refusal(400, "The form comes after the win that earns the reward.")
    # A visitor who returns is no new lead, but a unique code or a prize needs a play that has one.
    has_code = isinstance(entered, dict) and entered.get("has_code") is True
    wants_code = document["reward_code"] == "unique" and not has_code
    if earlier and not (wants_code or campaign.limits_entries or campaign.has_prizes):
        return None
    with transaction.atomic():
        if campaign.limits_entries:
            locked_stock(campaign)
        return _enter(recorded, lead, confirmed, asker)


def confirm(slug: str, report: Report, source: Source, typed: str | None, asker: Asker) -> Outcome:
    """Makes the entry that waits for this code. With no code, it mails the code again."""
    _require_open(find_release(slug, report.release), source)
    recorded = record(slug, report, source)
    with transaction.atomic():
        locked_stock(recorded.release.campaign)
        if Play.objects.filter(pk=recorded.play.pk, left_lead=True).exists():
            return None
        if not (
            pending := Confirmation.objects.select_for_update().filter(pk=report.play_id).first()
        ):
            raise Refusal(422, ENTER_AGAIN, "earlier")
        if typed is None:
            return confirming.mail_again(recorded, pending, asker)
        if not (refusal := confirming.judge_guess(pending, typed)):
            return _enter_confirmed(recorded, pending, asker)
    raise refusal


def _enter_confirmed(recorded: Recorded, pending: Confirmation, asker: Asker) -> Outcome:
    lead = Lead(**pending.details)
    if not (outcome := _enter(recorded, lead, True, asker)):
        pending.delete()
        uncount_mail(lead.email, asker)
    return outcome


def _require_open(release: Release, source: Source) -> None:
    if not release.earns(at=source.happened_at):
        raise Refusal(410, "This game no longer takes entries.")


def _shown(release: Release, edition: Edition) -> Document:
    """Gives the document whose wording the visitor saw.

    A page that names no language is older than the catalogues, and shows the wording as stored.
    """
    if edition.language or has_editions(release.document):
        return localised(release.edition(edition.variant, edition.language))
    return release.edition()


def _left_earlier(release: Release, report: Report, key: object) -> tuple[Lead, bool]:
    """Copies the lead of the play that had this secret key, if it answered the same form.

    It also says whether that address was confirmed, since it then needs no second code.
    """
    if isinstance(key, str) and key.isascii():
        play = replace(report, key=key).play_id
        leads = Lead.objects.select_related("play").annotate(confirmed=F("play__ticket__confirmed"))
        lead = leads.filter(play=play, play__release=release).first()
        if lead and _is_same_form(release, lead.play, report.edition.variant):
            return Lead(**lead.entered()), bool(lead.confirmed)
    raise Refusal(422, ENTER_AGAIN, "earlier")


def _is_same_form(release: Release, earlier: Play, variant: str) -> bool:
    """Compares two variants' forms, both in the language in which the visitor answered."""
    then, now = (release.edition(each, earlier.language) for each in (earlier.variant, variant))
    return all(then.get(name) == now.get(name) for name in FORM)


def _enter(recorded: Recorded, lead: Lead, confirmed: bool, asker: Asker) -> Outcome:
    """Makes the entry, unless a limit forbids it or the address must be confirmed first."""
    campaign, source = recorded.release.campaign, recorded.source
    ticket = Ticket(
        campaign=campaign,
        play=recorded.play,
        person=person_of(campaign, lead.email),
        day=day_of(source.when, campaign),
        created_at=source.when,
        confirmed=confirmed,
    )
    # Locked after the stock, in the order in which an award locks them.
    play = Play.objects.select_for_update().get(pk=recorded.play.pk)
    if play.left_lead:  # this outlives an erasure, so a late repeat cannot bring the lead back
        return None
    if reached := reached_limit(campaign, ticket, recorded.report.round):
        return reached
    # Nobody is there to type a code for a lead that waited on a kiosk.
    if campaign.verify_email and not confirmed and not source.happened_at:
        return confirming.hold(recorded, lead, asker)
    _store(recorded._replace(play=play), lead, ticket)
    return None


def _store(recorded: Recorded, lead: Lead, ticket: Ticket) -> None:
    release, play = recorded.release, recorded.play
    counts = tallies.Changes()
    counts.count(release, play, sign=-1)
    play.left_lead = True
    play.save(update_fields=["left_lead"])
    lead.play, lead.campaign_id, lead.created_at = play, release.campaign_id, ticket.created_at
    lead.save()
    ticket.save()
    data, at = recorded.event_data(), recorded.source.happened_at
    event = Event(event_id(play.pk), LEAD_CAPTURED, data, at)
    happened.send(Lead, campaign_id=release.campaign_id, events=[event])
    counts.count(release, play)
    tallies.add(counts)
