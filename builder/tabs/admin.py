from typing import Any
from zoneinfo import ZoneInfo

from django.contrib import admin
from django.http import HttpRequest
from django.urls import URLPattern, path
from django.utils.formats import date_format
from django.utils.html import format_html
from django.views.generic import RedirectView

from builder.admin_kit.permissions import user_of
from builder.admin_kit.searching import FoldedSearch
from builder.games.changes import state_of
from builder.games.models import Game
from builder.tabs import (
    codes,
    importing,
    kiosk,
    leaderboard,
    leads,
    moving,
    new_game,
    releases,
    report,
    restoring,
    results,
    share,
    translation_sheets,
    variants,
)
from builder.tabs import export as exports
from builder.tabs.access import GamesInReach
from builder.tabs.draws import routes as draws
from builder.tabs.editor import looks, preview, views
from builder.tabs.languages import routes as languages
from builder.tabs.prizes import routes as prizes
from builder.tabs.routes import GET, POST, route
from builder.upkeep.game_deletion import delete_game

INHERITED = {f"games_game_{page}" for page in ("changelist", "history", "delete")}
TO_EDITOR = RedirectView.as_view(pattern_name="admin:games_game_change")


@admin.register(Game)
class GameAdmin(FoldedSearch, GamesInReach):  # type: ignore[misc]
    list_display = ["thumbnail", "name", "state", "last_saved", "updated_by"]
    list_display_links = ["thumbnail", "name"]
    list_per_page = 30
    search_fields = ["name", "slug"]
    ordering = ["-updated_at"]
    list_before_template = "tabs/list_tools.html"  # type: ignore[assignment]

    def get_urls(self) -> list[URLPattern]:
        return [
            route("add", new_game.add, GET + POST, "games.add_game", of_game=False),
            route("import", importing.upload, GET + POST, "games.add_game", of_game=False),
            route("replace", importing.replace, POST, "games.add_game", "games.change_game"),
            route("duplicate", new_game.duplicate, POST, "games.view_game", "games.add_game"),
            route("move", moving.move, GET + POST, "games.publish_game"),
            route("download", share.download, GET, "games.view_game"),
            route("change", views.edit, GET + POST, "games.view_game"),
            route("preview", preview.preview, POST, "games.view_game"),
            route("difficulty", preview.difficulty, POST, "games.view_game"),
            route("looks", looks.gallery, GET + POST, "games.view_game"),
            route("share", share.share, GET, "games.view_game"),
            route("preview_link", share.preview_link, POST, "games.change_game"),
            route("releases", releases.releases, GET, "games.view_game"),
            route("publish", releases.publish_as_seen, POST, "games.publish_game"),
            route("review", releases.review, GET, "games.publish_game"),
            route("roll_back", releases.roll_back, POST, "games.publish_game"),
            route("unpublish", releases.unpublish, GET + POST, "games.publish_game"),
            route("restore", restoring.restore, GET + POST, "games.change_game"),
            route("leaderboard", leaderboard.board, GET, "games.view_game"),
            route("hide_entry", leaderboard.hide, POST, "games.publish_game"),
            route("block_words", leaderboard.block, POST, "games.publish_game"),
            route("reset_board", leaderboard.reset, POST, "games.publish_game"),
            *languages.ROUTES,
            *results.ROUTES,
            *report.ROUTES,
            *kiosk.ROUTES,
            *leads.ROUTES,
            *variants.ROUTES,
            *prizes.ROUTES,
            *draws.ROUTES,
            *codes.ROUTES,
            *translation_sheets.ROUTES,
            *exports.ROUTES,
            path("<int:object_id>/", self.admin_site.admin_view(TO_EDITOR)),
            *(url for url in super().get_urls() if url.name in INHERITED),
        ]

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Django would list every play, and ask for leave to delete each kind of part.
        names = [f"{game}, with its releases, plays, leads, codes and webhooks" for game in objs]
        return names, {"games": len(names)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        delete_game(obj, user_of(request))

    @admin.display(description="Cards")
    def thumbnail(self, game: Game) -> str:
        face = next((item.image for item in game.items.all() if item.image), None)
        cards = [(game.item_background, game.brand_colour), (face, game.card_colour)]
        return format_html(
            '<span class="pp"><span class="thumbnail" role="img" aria-label="{}" '
            'style="background:{}"><i style="{}"></i><i style="{}"></i></span></span>',
            game.name,
            game.background_colour,
            *(
                f"background-color:{c};background-image:url({p.url(192) if p else ''})"
                for p, c in cards
            ),
        )

    @admin.display(description="Last saved", ordering="updated_at")
    def last_saved(self, game: Game) -> str:
        return date_format(game.updated_at.astimezone(ZoneInfo(game.time_zone)), "DATETIME_FORMAT")

    @admin.display(description="State")
    def state(self, game: Game) -> str:
        return format_html(
            '<span class="pp"><span class="state state-{2}">{1}</span></span>', *state_of(game)
        )
