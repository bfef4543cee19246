"""What every route that a game calls has in common."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt

from player.refusal import Refusal

MAX_BODY = 60_000  # browsers let a closing page send 64 kB

Handler = Callable[[HttpRequest, str, dict[str, Any]], dict[str, Any]]


def game_call(handler: Handler) -> Callable[[HttpRequest, str], HttpResponse]:
    """JSON in and out, from any origin and with no cookies, as a sandboxed frame needs."""

    @csrf_exempt
    @wraps(handler)
    def view(request: HttpRequest, slug: str) -> HttpResponse:
        try:
            response = JsonResponse(handler(request, slug, _body(request)))
        except Refusal as refusal:
            response = JsonResponse({"error": str(refusal)}, status=refusal.status)
        except OperationalError:
            response = JsonResponse({"error": "The database is busy. Try again."}, status=429)
        if response.status_code == 429:
            response["Retry-After"] = "2"
        elif response.status_code == 405:
            response["Allow"] = "POST"
        response["Access-Control-Allow-Origin"] = "*"
        return response

    return view


def _body(request: HttpRequest) -> dict[str, Any]:
    if request.method != "POST":
        raise Refusal(405, "Send this with POST.")
    content = request.read(MAX_BODY + 1)
    if len(content) > MAX_BODY:
        raise Refusal(413, f"The body is over {MAX_BODY:,} bytes.")
    try:
        body = json.loads(content)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise Refusal(400, "The body must be a JSON object.")
    return body
