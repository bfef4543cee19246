"""Limits the mail that the form can cause, so that nobody can flood a mailbox with it.

The counts are in the database, so every process and every game shares them. A code that is
typed was wanted, and stops counting.
"""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac

from player.guards.addresses import network_of
from player.guards.refusal import Refusal
from player.models import MailCount
from player.text import mailbox_of

HOUR, DAY = 3600, 86_400
MAILBOX = {HOUR: 5, DAY: 10}
KIOSKS = {HOUR: 300}
HOME_NETWORK = 56  # bits of an IPv6 address


class Asker(NamedTuple):
    """Names who asks for a code, with the most mails that they get in each span of seconds."""

    name: str
    most: dict[int, int]

    @classmethod
    def at_address(cls, address: str) -> "Asker":
        hourly = ceil(settings.PAIRPLAY_RATE_LIMIT / 200)
        most = {HOUR: hourly, DAY: hourly * 5} if hourly else {}
        return cls(f"network {network_of(address, HOME_NETWORK)}", most)

    @classmethod
    def at_kiosk(cls, slug: str) -> "Asker":
        return cls(f"kiosk {slug}", KIOSKS)


def count_mail(email: str, asker: Asker) -> None:
    """Counts one mail, or refuses it. Call it in a transaction, which a refusal must roll back."""
    now = int(timezone.now().timestamp())
    for count, limits in _locked_counts(email, asker):
        times = [each for each in count.times if each > now - max(limits)]
        waits = [times[-most] + span - now for span, most in limits.items() if len(times) >= most]
        if (wait := max(waits, default=0)) > 0:
            message = f"Too many codes were mailed. Try again in {ceil(wait / 60)} min."
            raise Refusal(429, message, wait=wait, cause="too_many_mails")
        count.times = [*times, now]
        count.save()


def uncount_mail(email: str, asker: Asker) -> None:
    for count, _ in _locked_counts(email, asker):
        count.times = count.times[:-1]
        count.save()


def _locked_counts(email: str, asker: Asker) -> Iterator[tuple[MailCount, dict[int, int]]]:
    """Locks the mailbox first, always, so that two games cannot deadlock."""
    for name, limits in [(f"mailbox {mailbox_of(email)}", MAILBOX), asker]:
        if limits:
            key = salted_hmac("mail counts", name, algorithm="sha256").hexdigest()
            yield MailCount.objects.select_for_update().get_or_create(pk=key)[0], limits
