"""Writes mail to the outbox, inside the caller's transaction."""

from datetime import datetime, timedelta
from hashlib import sha256

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import Model
from django.utils import timezone
from django.utils.text import Truncator

from builder.webhooks.courier import nudge
from builder.webhooks.mail.content import one_line, pack
from builder.webhooks.models.mail import MAX_SUBJECT, Mail
from player.text.emails import MAX_EMAIL, email_key, tidy_email

URGENT_WITHIN = timedelta(hours=1)  # someone is waiting for mail that expires this soon


def add_mail(
    message: EmailMessage,
    key: str,
    secret: bool,
    expires_at: datetime | None,
    game: Model | None,
    workspace: Model | None,
    visitor: bool,
    **kwargs: object,
) -> bool:
    """Gives each recipient a copy of their own, so that one refusal or erasure touches no other."""
    if not settings.PAIRPLAY_SENDS_MAIL:
        return False
    recipients = {email_key(each): tidy_email(each) for each in map(one_line, message.recipients())}
    mails = [
        Mail(
            key=_stored_key(key, recipient_key),
            game_id=game.pk if game else None,
            workspace_id=workspace.pk if workspace and not game else None,
            recipient=recipient[:MAX_EMAIL],
            recipient_key=recipient_key,
            to_visitor=visitor,
            subject=Truncator(one_line(message.subject)).chars(MAX_SUBJECT)[:MAX_SUBJECT],
            content=pack(message),
            secret=secret,
            lane=_lane(secret, expires_at),
            expires_at=expires_at,
        )
        for recipient_key, recipient in recipients.items()
    ]
    Mail.objects.bulk_create(mails, ignore_conflicts=True)
    transaction.on_commit(nudge)
    return True


def withdraw_mail(key: str, recipient: str, **kwargs: object) -> None:
    """Drops the content and any lease, so that neither a resend nor a retry brings it back."""
    mail = Mail.objects.filter(key=_stored_key(key, email_key(one_line(recipient))))
    mail.update(content=None, due_at=None, leased_until=None)
    mail.exclude(state=Mail.State.DELIVERED).update(state=Mail.State.CANCELLED)


def _stored_key(key: str, recipient_key: str) -> str:
    return sha256(f"{key}\n{recipient_key}".encode()).hexdigest()


def _lane(secret: bool, expires_at: datetime | None) -> Mail.Lane:
    if expires_at and expires_at <= timezone.now() + URGENT_WITHIN:
        return Mail.Lane.URGENT
    return Mail.Lane.SECRET if secret else Mail.Lane.ORDINARY
