"""Mails a short code, and checks it. Callers hold the campaign's `Stock`, so guesses take turns."""

import secrets
import unicodedata
from datetime import timedelta
from math import ceil
from typing import NamedTuple

from django.core.mail import EmailMessage
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from player.entries.mail_limits import Asker, count_mail
from player.guards.refusal import Refusal
from player.languages import localised
from player.mail import send_later
from player.models import Confirmation, Lead
from player.page.words import wording
from player.plays.replay import Recorded
from player.releases.public import title_of

DIGITS = 6
GUESSES = 5
MAX_TYPED = 100
LIFETIME = timedelta(minutes=15)  # the mail's own words say so too
BETWEEN_MAILS = timedelta(seconds=30)


class Mailed(NamedTuple):
    again_in: int  # seconds until the code may be mailed again


def hold(recorded: Recorded, lead: Lead, asker: Asker) -> Mailed:
    """Keeps a lead until it is confirmed. Repeating it mails nothing while the code still works."""
    pending = Confirmation.objects.filter(pk=recorded.play.pk, email_key=lead.email_key).first()
    if not pending:
        pending = Confirmation(
            play=recorded.play,
            campaign=recorded.release.campaign,
            email_key=lead.email_key,
            details=lead.entered(),
            seed=secrets.token_hex(16),
        )
        return _mail(recorded, pending, asker)
    pending.details = lead.entered()
    pending.save()
    return _waiting(pending) if _is_alive(pending) else mail_again(recorded, pending, asker)


def mail_again(recorded: Recorded, pending: Confirmation, asker: Asker) -> Mailed:
    """Sends the same code while it works, so that a first mail that comes late is good too."""
    if (waiting := _waiting(pending)).again_in:
        return waiting
    if not _is_alive(pending):
        pending.seed, pending.wrong_guesses = secrets.token_hex(16), []
    return _mail(recorded, pending, asker)


def judge_guess(pending: Confirmation, typed: str) -> Refusal | None:
    """Returns a refusal and does not raise it, since a wrong guess must be committed."""
    digits = "".join(str(unicodedata.decimal(each, "")) for each in typed[:MAX_TYPED])
    if _is_alive(pending):
        if constant_time_compare(digits, _code(pending)):
            return None
        # A slip that cannot be a code, or a call that was repeated, costs no guess.
        if len(digits) == DIGITS and digits not in pending.wrong_guesses:
            pending.wrong_guesses.append(digits)
            pending.save()
    if _is_alive(pending):
        return Refusal(422, "That is not the code. Check the mail.", "code", cause="wrong_code")
    return Refusal(422, "This code no longer works. Ask for a new one.", "code", cause="dead_code")


def _is_alive(pending: Confirmation) -> bool:
    return len(pending.wrong_guesses) < GUESSES and timezone.now() < pending.sent_at + LIFETIME


def _waiting(pending: Confirmation) -> Mailed:
    return Mailed(max(ceil((pending.sent_at + BETWEEN_MAILS - timezone.now()).total_seconds()), 0))


def _code(pending: Confirmation) -> str:
    digest = salted_hmac("confirmation", pending.seed, algorithm="sha256").hexdigest()
    return f"{int(digest, 16) % 10**DIGITS:0{DIGITS}}"


def _mail(recorded: Recorded, pending: Confirmation, asker: Asker) -> Mailed:
    """Mails only the game's own words, so that the form cannot carry a stranger's message."""
    document, email = localised(recorded.document), pending.details["email"]
    count_mail(email, asker)
    pending.sent_at = timezone.now()
    pending.save()
    subject, text, note = (
        wording(f"entry_mail_{key}", document["words"], document["language"])
        for key in ("subject", "text", "note")
    )
    headers = {"Content-Language": document["language"]}
    body = f"{text}\n\n{_code(pending)}\n\n{note}\n"
    if not send_later(
        EmailMessage(f"{title_of(document)} · {subject}", body, to=[email], headers=headers),
        key=f"confirm:{pending.pk}:{pending.seed}:{pending.sent_at.isoformat()}",
        game=recorded.release.campaign,
        secret=True,
        expires_at=pending.sent_at + LIFETIME,
    ):
        raise Refusal(410, "This game confirms addresses by mail, and no mail server is set up.")
    return _waiting(pending)
