"""Takes a visitor's request the shortest way to its answer."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, ResolverMatch, resolve

from player.views import media, pages

View = Callable[[HttpRequest], HttpResponse]


def serve_visitors_first(get_response: View) -> View:
    """Takes visitors past the middleware below it, since they have no session, user or form."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not (match := _visitors_route(request.path_info)):
            return get_response(request)
        response: HttpResponse = match.func(request, **match.kwargs)
        response["Content-Length"] = len(response.content)
        return response

    return middleware


def identify(request: HttpRequest) -> Hashable | None:
    """Names what a page or a file would show, so that a server can repeat an earlier answer.

    It gives None for any other route, and never reads the database or the disk.
    """
    match = _visitors_route(request.path_info)
    if match and match.func is pages.page:
        return pages.choose_ahead(request, **match.kwargs)
    return match.kwargs["name"] if match and match.func is media.file else None


def _visitors_route(path: str) -> ResolverMatch | None:
    return _match(path) if path.startswith(("/play/", "/media/", "/oembed/")) else None


@lru_cache(maxsize=4096)
def _match(path: str) -> ResolverMatch | None:
    try:
        return resolve(path, "player.urls")
    except Resolver404:
        return None
