"""Tells the people who can mend an endpoint that it was disabled."""

import logging
from threading import Thread

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import EmailMessage
from django.template.loader import render_to_string

from builder.webhooks.models import Endpoint

logger = logging.getLogger(__name__)


def mail_disabling(endpoint: Endpoint, reason: str) -> None:
    """Sends on a thread of its own, so that a dead mail server holds up no delivery."""
    if not settings.PAIRPLAY_SENDS_MAIL:
        return
    staff = User.objects.filter(is_active=True, is_staff=True).exclude(email="")
    addresses = {user.email for user in staff if user.has_perm("webhooks.change_endpoint")}
    game = " ".join(endpoint.game.name.split())  # a subject is one line
    context = {"endpoint": endpoint, "game": game, "reason": reason, "site": settings.PAIRPLAY_URL}
    message = EmailMessage(
        f"Webhooks for {game} have stopped",
        render_to_string("webhooks/disabled_mail.txt", context),
        to=sorted(addresses),
    )
    Thread(target=_send, args=[message], name="mail", daemon=True).start()


def _send(message: EmailMessage) -> None:
    try:
        message.send()
    except (OSError, ValueError) as error:
        # Only its kind, since its text may quote people's addresses.
        logger.error("The mail about a disabled endpoint was not sent: %s", type(error).__name__)
