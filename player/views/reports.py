from typing import Any

from django.http import HttpRequest

from player.recording import record
from player.reports import Report, Source
from player.views.public import game_call


@game_call
def report(request: HttpRequest, slug: str, body: dict[str, Any]) -> dict[str, Any]:
    parsed = Report.parse(body)
    record(slug, parsed, Source.parse(request.GET))
    return {"play": parsed.play_id}
