"""Finds the terms on which a win earns a code or a prize, whichever release its call names."""

from player.document import Document
from player.models import Campaign, Release
from player.plays.replay import Recorded


def terms_of(recorded: Recorded, campaign: Campaign) -> list[Document]:
    """Lists the editions whose terms the win must meet. There are none if the game is closed."""
    live = campaign.live_release
    if not (live and recorded.release.earns(recorded.source.happened_at)):
        return []
    if _began_after_its_release_went(recorded, live):
        return [recorded.document, live.edition(recorded.play.variant)]
    return [recorded.document]


def requires_a_lead(recorded: Recorded, terms: list[Document]) -> bool:
    """Says whether the win earns nothing without an address.

    One that waited on a kiosk always needs one, since its winner has left.
    """
    is_asked = any(each["lead_form"] != "none" and not each["lead_skippable"] for each in terms)
    return is_asked or bool(recorded.source.happened_at)


def _began_after_its_release_went(recorded: Recorded, live: Release) -> bool:
    """Tells a play that was under way from one that names an old release for its easier terms."""
    if recorded.release.pk == live.pk:
        return False
    return recorded.play.created_at > (recorded.release.replaced_at or live.published_at)
