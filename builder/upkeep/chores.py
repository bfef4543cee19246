"""Lists the clean-up's chores. Each is harmless if repeated, interrupted or run twice at once."""

import logging
from collections.abc import Callable

from django.contrib.sessions.models import Session
from django.utils import timezone

from builder.codes.pending import remove_expired_lists
from builder.leads.entries import remove_old_confirmations
from builder.leads.erasing import erase_old_leads
from builder.upkeep.unused import empty_trash, remove_unused_uploads, trash_unused_files
from builder.webhooks.expiry import remove_old_deliveries

logger = logging.getLogger(__name__)


def remove_expired_sessions() -> int:
    return Session.objects.filter(expire_date__lt=timezone.now()).delete()[0]


# They run in this order, and each returns how many things it removed.
CHORES: list[tuple[str, Callable[[], int]]] = [
    ("Old leads erased", erase_old_leads),
    ("Unconfirmed entries removed", remove_old_confirmations),
    ("Old deliveries removed", remove_old_deliveries),
    ("Expired sessions removed", remove_expired_sessions),
    ("Unconfirmed code lists removed", remove_expired_lists),
    ("Unused uploads removed", remove_unused_uploads),
    ("Unused files moved to the trash", trash_unused_files),
    ("Files removed from the trash", empty_trash),
]


def clean_up() -> dict[str, int | None]:
    """Returns each chore's count. One that fails is logged and gives None, and the rest go on."""
    counts: dict[str, int | None] = {}
    for label, chore in CHORES:
        try:
            counts[label] = chore()
        except Exception:
            logger.exception("A chore of the clean-up failed: %s", label)
            counts[label] = None
    return counts
