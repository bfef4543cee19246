"""Gives a replayed win one unique code, within the game's live limits, or says why not."""

from datetime import datetime

from player.entries.people import person_of
from player.entries.validity import entry_fault
from player.events import Event, happened
from player.guards.refusal import Refusal
from player.models import Campaign, Code, Lead, RefusedClaim, Stock
from player.plays.edition import live_variants
from player.plays.pace import is_humanly_possible
from player.plays.replay import Recorded
from player.rewards.code_allowance import Allowance
from player.rewards.code_emails import has_had_a_code
from player.rewards.stock import turn_of
from player.rewards.terms import requires_a_lead, terms_of

Cause = RefusedClaim.Cause


def issue(recorded: Recorded, address: str) -> Code | RefusedClaim:
    """Returns the play's code, issuing one if need be, or else the counted refusal."""
    _check_win(recorded)
    own = Code.objects.filter(play=recorded.play)
    if code := own.first():
        return code
    email = Lead.objects.filter(play=recorded.play).values_list("email", flat=True).first() or ""
    with turn_of(recorded, address, "codes") as (stock, campaign, now, midnight, allowance):
        if code := own.first():
            return code
        if stock.day_began != midnight:
            stock.issued_that_day, stock.day_began = issued_since(stock, midnight), midnight
            stock.save()
        if cause := _unmet_term(recorded, campaign, email):
            return _refuse(recorded, cause, now)
        # Before the limits, so that nobody is told to come back tomorrow in vain.
        if not (code := campaign.codes.filter(issued_at=None, prize=None).order_by("pk").first()):
            return _refuse(recorded, Cause.NONE_LEFT, now)
        if cause := _reached_limit(campaign, stock, email, allowance):
            return _refuse(recorded, cause, now)
        if email and campaign.one_code_per_email:
            code.email_hash = person_of(campaign, email)
        _hand_over(recorded, code, stock, now)
        allowance.spend()  # before the commit, so that the next in the queue sees it
        return code


def issued_since(stock: Stock, midnight: datetime) -> int:
    """Counts today's codes. It queries only when the day or the game's time zone has changed."""
    if stock.day_began == midnight:
        return stock.issued_that_day
    return Code.objects.filter(campaign_id=stock.pk, prize=None, issued_at__gte=midnight).count()


def _check_win(recorded: Recorded) -> None:
    document = recorded.document
    if document.get("reward_code") != "unique":
        raise Refusal(404, "This game has no unique codes.")
    if recorded.played.outcome != "won":
        raise Refusal(400, "Only a round that was won earns a code.")
    if recorded.report.level < document["reward_level"]:
        raise Refusal(400, f"A code is earned from level {document['reward_level']} on.")


def _unmet_term(recorded: Recorded, campaign: Campaign, email: str) -> Cause | None:
    live, terms = campaign.live_release, terms_of(recorded, campaign)
    is_offered = any(each["reward_code"] == "unique" for each in live_variants(campaign))
    if not (live and is_offered and terms):
        return Cause.CLOSED
    level, today = recorded.report.level, live.edition(recorded.play.variant)
    if any(each["reward_code"] != "unique" or level < each["reward_level"] for each in terms):
        return Cause.CLOSED
    if not is_humanly_possible(recorded):
        return Cause.TOO_FAST
    # The rule for emails waits while the live variant has no form, or nobody could get a code.
    is_by_email = campaign.one_code_per_email and today["lead_form"] != "none"
    if not email and (is_by_email or requires_a_lead(recorded, terms)):
        return Cause.NO_EMAIL
    if entry_fault(recorded, campaign, recorded.source.happened_at):
        return Cause.NO_ENTRY if email else Cause.NO_EMAIL
    return None


def _reached_limit(
    campaign: Campaign, stock: Stock, email: str, allowance: Allowance
) -> Cause | None:
    if email and campaign.one_code_per_email and has_had_a_code(campaign, email):
        return Cause.EMAIL_USED
    if campaign.codes_per_day is not None and stock.issued_that_day >= campaign.codes_per_day:
        return Cause.DAILY_CAP
    return Cause.ADDRESS_LIMIT if allowance.is_used_up() else None


def _refuse(recorded: Recorded, cause: Cause, now: datetime) -> RefusedClaim:
    latest = {"campaign_id": recorded.release.campaign_id, "cause": cause, "refused_at": now}
    return RefusedClaim.objects.update_or_create(pk=recorded.play.pk, defaults=latest)[0]


def _hand_over(recorded: Recorded, code: Code, stock: Stock, now: datetime) -> None:
    code.play, code.issued_at = recorded.play, now
    code.save(update_fields=["play", "issued_at", "email_hash"])
    RefusedClaim.objects.filter(pk=recorded.play.pk).delete()
    stock.unused -= 1
    stock.issued += 1
    stock.issued_that_day += 1
    stock.save()
    data = recorded.event_data() | {"code": code.text}
    event = Event(f"{recorded.play.id}_code", "code.issued", data, recorded.source.happened_at)
    happened.send(Code, campaign_id=code.campaign_id, events=[event])
