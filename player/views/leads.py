from typing import Any

from django.http import HttpRequest

from player.views.public import game_call


@game_call
def lead(request: HttpRequest, slug: str, body: dict[str, Any]) -> dict[str, Any]:
    raise NotImplementedError
