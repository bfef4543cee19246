"""Hands mail to the outbox, which the builder keeps."""

from datetime import datetime

from django.core.mail import EmailMessage
from django.db.models import Model
from django.dispatch import Signal

# Sent inside the caller's transaction. The outbox answers whether it took the mail.
posted = Signal()
withdrawn = Signal()


def send_later(
    message: EmailMessage,
    *,
    key: str,
    workspace: Model | None = None,
    game: Model | None = None,
    secret: bool = False,
    expires_at: datetime | None = None,
    visitor: bool = True,
) -> bool:
    """Queues a copy for each recipient, in the caller's transaction. False means no mail is set up.

    A recipient gets one mail for each `key`. The body of a `secret` mail never shows in the log,
    but its subject does. Mail that has not left by `expires_at` is dropped. Mail to a `visitor` is
    personal data: it needs a `game`, and only those who may see its leads find it in the log.
    """
    answers = posted.send(
        None,
        message=message,
        key=key,
        workspace=workspace,
        game=game,
        secret=secret,
        expires_at=expires_at,
        visitor=visitor,
    )
    return any(taken for _, taken in answers)


def withdraw(*, key: str, recipient: str) -> None:
    """Cancels mail that has not left, and keeps any from being resent. One in flight may arrive."""
    withdrawn.send(None, key=key, recipient=recipient)
