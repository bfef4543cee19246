"""Recognises an email that has had a code, by a hash that outlives the lead."""

import unicodedata
from contextlib import suppress

from player.entries.people import keyed_hash
from player.models import Campaign
from player.text import mailbox_of


def has_had_a_code(campaign: Campaign, email: str) -> bool:
    spellings = {mailbox_of(email), *_older_spellings(email)}
    hashes = [keyed_hash(campaign, each) for each in spellings]
    # The second condition is the index's own, without which SQLite would not use it.
    return campaign.codes.filter(email_hash__in=hashes, email_hash__gt="").exists()


def _older_spellings(email: str) -> set[str]:
    """Spells an email as older stored hashes do: with its dots, and its domain in either form."""
    name, _, domain = unicodedata.normalize("NFKC", email).casefold().rpartition("@")
    domains = {domain}
    with suppress(UnicodeError):
        encoded = domain.encode("idna")
        domains |= {encoded.decode(), encoded.decode("idna")}
    return {f"{name.partition('+')[0]}@{each}" for each in domains}
