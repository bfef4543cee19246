"""Hands mail for a visitor to the outbox, which the builder keeps."""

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
    game: Model,
    secret: bool = False,
    expires_at: datetime | None = None,
) -> bool:
    """Queues mail as `builder.admin_kit.mail.send_later` does, but as a visitor's personal data.

    Only people who may see the game's leads find it in the log.
    """
    answers = posted.send(
        None,
        message=message,
        key=key,
        game=game,
        secret=secret,
        expires_at=expires_at,
        visitor=True,
    )
    return any(taken for _, taken in answers)


def withdraw(*, key: str, recipient: str) -> None:
    """Cancels mail that has not left, and keeps any from being resent. One in flight may arrive."""
    withdrawn.send(None, key=key, recipient=recipient)
