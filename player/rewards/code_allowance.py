"""Counts the codes, or the prizes, that a network has had today, in the cache alone."""

from datetime import date

from django.core.cache import cache

from player.entries.people import keyed_hash
from player.guards.addresses import network_of
from player.models import Campaign

LONGEST_DAY = 25 * 3600  # seconds, when the clocks go back
# The allowances that an IPv6 network of each size gets. A home has a /56. A /48 may be one
# person's tunnel or a slice of a mobile carrier, so it gets several, but not all 256.
SHARES = {56: 1, 48: 10}


class Allowance:
    """What one address may have in a day. A kiosk, whose crowd shares one, has no such limit."""

    def __init__(
        self, campaign: Campaign, address: str, day: date, of: str = "codes", at_kiosk: bool = False
    ) -> None:
        self.most, self.spent = campaign.codes_per_address, False
        self.shares: dict[str, int] = {}
        if at_kiosk:
            return
        for bits, share in SHARES.items():
            network = network_of(address, bits)
            # A /48 begins with the same address as its first /56, so its size tells them apart.
            name = f"{network}/{bits}" if ":" in network else network
            self.shares.setdefault(f"{of}:{keyed_hash(campaign, f'{day} {name}')}", share)

    def is_used_up(self) -> bool:
        if self.most is None:
            return False
        counts = cache.get_many(self.shares)
        return any(count >= self.most * self.shares[key] for key, count in counts.items())

    def spend(self) -> None:
        """Counts a code even with no limit, so that one set later today knows of it."""
        self._add(1)
        self.spent = True

    def refund(self) -> None:
        if self.spent:
            self._add(-1)

    def _add(self, codes: int) -> None:
        for key in self.shares:
            try:
                cache.incr(key, codes)
            except ValueError:  # the first today
                cache.add(key, max(codes, 0), LONGEST_DAY)
