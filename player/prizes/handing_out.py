"""Turns a prize into someone's award: its code, its webhooks and its mail, in one transaction."""

from typing import Any

from django.db.models import F
from django.utils import timezone
from django.utils.crypto import get_random_string

from player.events import Event, happened
from player.models import Award, Campaign, Code, Play, Prize
from player.plays.replay import Recorded
from player.prizes.winner_mail import mail_winner, withdraw_mail

PRIZE_AWARDED = "prize.awarded"
LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is easily misread as another


def hand_out(
    prize: Prize, play: Play | None, person: str, drawn: bool = False, win: Recorded | None = None
) -> Award:
    """Awards one of a prize that has some `left`. Lock the stock before reading the prize."""
    award = Award(campaign=prize.campaign, prize=prize, play=play, person=person, drawn=drawn)
    award.reference = _new_reference(prize.campaign)
    award.code = _take_code(prize) if prize.has_codes else None
    award.mailed = mail_winner(award)
    award.save()
    prize.awarded += 1
    prize.unused_codes -= prize.has_codes
    Prize.objects.filter(pk=prize.pk).update(awarded=prize.awarded, unused_codes=prize.unused_codes)
    _announce(award, win)
    return award


def take_back(award: Award) -> None:
    """Frees a disqualified winner's prize, and stops its mail if that has not left.

    Its code stays spent, as they may have seen it.
    """
    withdraw_mail(award)
    if Award.objects.filter(pk=award.pk).delete()[0]:
        Prize.objects.filter(pk=award.prize_id).update(awarded=F("awarded") - 1)


def _new_reference(campaign: Campaign) -> str:
    while True:
        reference = f"{get_random_string(4, LETTERS)}-{get_random_string(4, LETTERS)}"
        if not campaign.awards.filter(reference=reference).exists():
            return reference


def _take_code(prize: Prize) -> Code:
    # Sorted as the index is, or PostgreSQL would sort every unused code.
    code = prize.codes.filter(issued_at=None).order_by("issued_at", "pk")[0]
    code.issued_at = timezone.now()
    code.save(update_fields=["issued_at"])
    return code


def _announce(award: Award, win: Recorded | None) -> None:
    data = win.event_data() if win else _without_a_round(award)
    data |= {"prize": award.prize.name, "prize_reference": award.reference}
    if award.code:
        data["code"] = award.code.text
    types = [PRIZE_AWARDED, "code.issued"] if award.code else [PRIZE_AWARDED]
    stem, at = f"{award.campaign_id}_{award.reference}", win.source.happened_at if win else None
    events = [Event(f"{stem}_{each}", each, data, at) for each in types]
    happened.send(Award, campaign_id=award.campaign_id, events=events)


def _without_a_round(award: Award) -> dict[str, Any]:
    """Gives a draw's winner the fields of any event. Their play may have been cleaned up."""
    play = award.play
    return {
        "game": award.campaign.slug,
        "release": play and play.release.number,
        "play": play and play.pk,
        **dict.fromkeys(["round", "level", "outcome", "score", "moves"]),
        "ref": (play and play.ref) or None,
        "utm": play.utm if play else {},
        "language": play and play.language,
        "variant": play and play.variant,
    }
