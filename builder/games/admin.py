from collections.abc import Callable
from typing import Any, cast

from django.contrib import admin
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.views.decorators.http import require_http_methods
from unfold.admin import ModelAdmin

from builder.games.editor import views
from builder.games.models import Game

GameView = Callable[..., HttpResponseBase]


@admin.register(Game)
class GameAdmin(ModelAdmin):
    list_display = ["name", "state", "updated_at"]
    search_fields = ["name", "slug"]
    ordering = ["-updated_at"]

    @admin.display(description="State")
    def state(self, game: Game) -> str:
        return "Live" if game.live_release_id else "Draft"

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("unpublish", views.unpublish, "games.publish_game", "POST"),
            *super().get_urls(),
        ]

    def route(self, name: str, view: GameView, permission: str, *methods: str) -> URLPattern:
        """A page or action of one game. It cannot be added without naming its permission."""

        @require_http_methods(list(methods))
        def guarded(request: HttpRequest, object_id: int) -> HttpResponseBase:
            return view(self, request, self.game(request, object_id, permission))

        route = f"<int:object_id>/{name}/"
        return path(route, self.admin_site.admin_view(guarded), name=f"games_game_{name}")

    def changeform_view(  # type: ignore[override]
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if object_id is not None:
            return views.edit(self, request, self.game(request, object_id, "games.view_game"))
        if not self.has_add_permission(request):
            raise PermissionDenied
        return views.edit(self, request, None)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Django would list every play, and ask for leave to delete each kind of part.
        names = [f"{game}, with its releases, plays and webhooks" for game in objs]
        return names, {"games": len(names)}, set(), []

    def game(self, request: HttpRequest, object_id: object, permission: str) -> Game:
        may_view = permission == "games.view_game" and self.has_view_permission(request)
        if not (may_view or request.user.has_perm(permission)):
            raise PermissionDenied
        game = self.get_object(request, str(object_id))
        if game is None:
            raise Http404
        return cast(Game, game)

    def user(self, request: HttpRequest) -> User:
        return cast(User, request.user)

    def page(
        self, request: HttpRequest, template: str, game: Game | None, title: str, **context: Any
    ) -> TemplateResponse:
        shared = {"opts": self.opts, "original": game, "game": game, "title": title}
        return TemplateResponse(
            request, template, self.admin_site.each_context(request) | shared | context
        )
