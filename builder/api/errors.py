"""Turns a refusal from anywhere in Pairplay into the API's JSON answer."""

from typing import Any

from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions, views
from rest_framework.response import Response

from builder.exports import NotExportable
from builder.games.drafts import Overtaken
from builder.games.publishing import NotPublishable
from player.guards.outages import note


class Conflict(exceptions.APIException):
    status_code = 409


class TooLarge(exceptions.APIException):
    status_code = 413

    def __init__(self, most: int) -> None:
        super().__init__(f"The body is over {most:,} bytes. Send less.")


def answer(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, NotPublishable):
        errors = [{"field": each.field, "message": each.message} for each in error.errors]
        return Response({"detail": f"Not published. {error}", "errors": errors}, 400)
    if isinstance(error, NotExportable):
        return Response({"detail": str(error)}, 400)
    if isinstance(error, Overtaken):
        detail = "Someone saved this game since you read it. Read it again, and repeat the change."
        return Response({"detail": detail}, 409)
    if (outage := note(error)) and outage.is_full:
        return Response({"detail": outage.advice}, 507)
    if outage:
        error = exceptions.Throttled(2, outage.value)
    elif isinstance(error, exceptions.NotAuthenticated):
        error.detail = exceptions.ErrorDetail("Send the header “Authorization: Token …”.")
    elif isinstance(error, exceptions.UnsupportedMediaType):
        wanted = context["request"].parsers[0].media_type
        error.detail = exceptions.ErrorDetail(f"Send this with the Content-Type {wanted}.")
    return views.exception_handler(error, context)


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    cure = "/api/docs/ lists them." if request.path.endswith("/") else "End it with a slash."
    return JsonResponse({"detail": f"There is no such route. {cure}"}, status=404)
