from typing import Any

from django.http import HttpRequest

from player.addresses import address_of
from player.codes import issue
from player.recording import record
from player.reports import Report, Source
from player.views.public import game_call


@game_call
def code(request: HttpRequest, slug: str, body: dict[str, Any]) -> dict[str, Any]:
    """A won round's report gets the play's code, or null if there is none to give."""
    recorded = record(slug, Report.parse(body), Source.parse(request.GET))
    return {"code": issue(recorded, address_of(request))}
