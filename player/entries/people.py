"""Recognises a person, which is a mailbox, without keeping their address."""

from django.utils.crypto import salted_hmac

from player.models import Campaign
from player.text import mailbox_of


def person_of(campaign: Campaign, email: str) -> str:
    """Gives one hash for every spelling of a mailbox, and another in each game."""
    return keyed_hash(campaign, mailbox_of(email))


def keyed_hash(campaign: Campaign, text: str) -> str:
    """Hashes with the secret key, so a copy of the database or cache cannot confirm a guess."""
    return salted_hmac(f"codes {campaign.pk}", text, algorithm="sha256").hexdigest()
