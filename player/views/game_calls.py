"""Reads, limits and answers the JSON calls that a running game makes."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any, NamedTuple

from django.conf import settings
from django.db import IntegrityError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse, UnreadablePostError
from django.views.decorators.csrf import csrf_exempt

from player.guards.json_depth import is_deeper_than
from player.guards.outages import Outage, note
from player.guards.rate_limits import Limit
from player.guards.refusal import Refusal
from player.kiosk.calls import HEADER, campaign_opened_by, happened_at
from player.plays.report import Source

MAX_BODY = 60_000  # browsers let a closing page send 64 kB
MAX_DEPTH = 8  # a report has 3 levels
CALLS = Limit("calls", lambda: settings.PAIRPLAY_RATE_LIMIT)
KIOSK_CALLS = Limit(
    "kiosk calls", lambda: settings.PAIRPLAY_RATE_LIMIT * 2, of="this game’s kiosks"
)
KIOSK_HEADER = "HTTP_" + HEADER.upper().replace("-", "_")  # `request.headers` copies them all
FAILURE = "pairplay.failure"  # in META: why the server could not store this call's report

Answer = dict[str, Any]


class Call(NamedTuple):
    request: HttpRequest
    slug: str
    body: dict[str, Any]
    source: Source

    def count_against(self, limit: Limit) -> None:
        """Counts the call against a limit for one address. A kiosk's crowd is spared those."""
        if not self.source.at_kiosk:
            limit.count(self.request)


def game_call(handler: Callable[[Call], Answer]) -> Callable[[HttpRequest, str], HttpResponse]:
    """Makes a view that any origin may call without cookies, as a sandboxed frame needs."""

    @csrf_exempt
    @wraps(handler)
    def view(request: HttpRequest, slug: str) -> HttpResponse:
        try:
            if FAILURE in request.META:
                raise request.META[FAILURE]
            response = JsonResponse(handler(_admit(request, slug)))
        except Refusal as refusal:
            response = _refused(refusal)
        except (OperationalError, IntegrityError) as error:  # or the game has just been deleted
            cause = note(error) or Outage.BUSY
            response = _refused(Refusal(429, f"{cause.value} Try again."))
        response["Access-Control-Allow-Origin"] = "*"
        return response

    return view


def _admit(request: HttpRequest, slug: str) -> Call:
    """Counts a call before reading it. Only a kiosk may say when its call happened."""
    secret = request.META.get(KIOSK_HEADER)
    if secret and (campaign := campaign_opened_by(slug, secret)):
        KIOSK_CALLS.count_for(slug)
        body, source = _body(request), Source.parse(request.GET)
        source = replace(source, at_kiosk=True, happened_at=happened_at(campaign, body))
        return Call(request, slug, body, source)
    CALLS.count(request)
    if secret:
        raise Refusal(403, "This kiosk link was revoked. Open the game’s new one.", "kiosk")
    return Call(request, slug, _body(request), Source.parse(request.GET))


def _refused(refusal: Refusal) -> JsonResponse:
    facts = {"error": str(refusal), "field": refusal.field, "cause": refusal.cause}
    response = JsonResponse({name: v for name, v in facts.items() if v}, status=refusal.status)
    if refusal.status == 429:
        response["Retry-After"] = refusal.wait
        response["Access-Control-Expose-Headers"] = "Retry-After"
    elif refusal.status == 405:
        response["Allow"] = "POST"
    return response


def _body(request: HttpRequest) -> dict[str, Any]:
    if request.method != "POST":
        raise Refusal(405, "Send this with POST.")
    if _length(request) > MAX_BODY:
        raise Refusal(413, f"The body is over {MAX_BODY:,} bytes.")
    too_deep = Refusal(400, f"The body is nested over {MAX_DEPTH} levels deep.")
    try:
        body = json.loads(request.read(MAX_BODY))
    except RecursionError:
        raise too_deep from None
    except (ValueError, UnreadablePostError):
        body = None
    if not isinstance(body, dict):
        raise Refusal(400, "The body must be a JSON object.")
    if is_deeper_than(MAX_DEPTH, body):
        raise too_deep
    return body


def _length(request: HttpRequest) -> int:
    """Returns the stated length, which can be believed because Django reads no further."""
    try:
        return int(request.META.get("CONTENT_LENGTH", ""))
    except ValueError:
        return 0
