import re

from builder.draws.models import MAX_REASON
from player.text import clean_line

EMAIL = re.compile(r"\S@\S+\.\w")


class Refused(Exception):
    """Says why a draw, or a change to one, cannot be made. Nothing has changed."""


class Outdated(Refused):
    """The request was made before something that has happened since, as by a second click."""


def clean_reason(typed: str) -> str:
    """Tidies a reason. Erasure leaves a draw's record alone, so an email may not go into it."""
    if len(typed) > MAX_REASON * 10 or len(reason := clean_line(typed)) > MAX_REASON:
        raise Refused(f"A reason may have {MAX_REASON} characters at most.")
    if not reason:
        raise Refused("Give a reason. It goes on the draw’s record.")
    if EMAIL.search(reason):
        raise Refused("Leave the email out of the reason, since the record cannot be erased.")
    return reason
