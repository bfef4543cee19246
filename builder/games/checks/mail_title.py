"""Checks that a promotion's mail can say which game it comes from."""

from collections.abc import Iterator

from django.conf import settings

from builder.games.checks.finding import Finding
from player.document import Document
from player.languages import translate
from player.languages.defaults import DEFAULT_TITLE
from player.models import Campaign
from player.releases.public import title_of


def check(game: Campaign, document: Document) -> Iterator[Finding]:
    mails = settings.PAIRPLAY_SENDS_MAIL and (game.verify_email or game.mail_prizes)
    title = title_of(document)
    if mails and title == translate(DEFAULT_TITLE, document["language"]):
        message = (
            f"Mail to visitors calls the game “{title}”, so they cannot tell whose it is. "
            "Give it a public title that names the brand."
        )
        yield Finding("warning", "public_title", message)
