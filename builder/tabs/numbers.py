"""Reads numbers out of a request. Each is cut short, so that no database refuses it."""

from django.http import HttpRequest, QueryDict


def whole_number(values: QueryDict, name: str) -> int | None:
    text = values.get(name, "")
    return int(text[:9]) if text.isdecimal() else None


def number_in(request: HttpRequest, name: str) -> int | None:
    return whole_number(request.POST or request.GET, name)


def numbers_in(request: HttpRequest, name: str, most: int) -> list[int]:
    """Reads ids that an address joins with hyphens."""
    parts = request.GET.get(name, "").split("-")[:most]
    return [int(part[:18]) for part in parts if part.isdecimal()]
