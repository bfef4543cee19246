"""Lists, adds, renames and deletes workspaces, and routes to each one's page."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path

from builder.accounts.admin import workspace_page as page
from builder.accounts.admin.member_forms import RenameForm
from builder.accounts.models import Workspace
from builder.accounts.models.workspace import DEFAULT_SLUG
from builder.accounts.roles import MANAGE
from builder.accounts.workspaces import (
    DELETE,
    RENAME,
    delete_workspace,
    managing_permission,
    seen_by,
)
from builder.admin_kit.permissions import user_of
from builder.admin_kit.searching import FoldedSearch

View = Callable[[HttpRequest, Workspace], HttpResponse]


def rename(request: HttpRequest, workspace: Workspace) -> HttpResponse:
    form = RenameForm(request.POST or None, instance=workspace, label_suffix="")
    if form.is_valid():
        return page.back_to(form.save())
    return page.render_for(request, workspace, "workspace_rename", form=form)


def delete(request: HttpRequest, workspace: Workspace) -> HttpResponse:
    games, is_default = workspace.games.count(), workspace.slug == DEFAULT_SLUG
    if request.method != "POST" or games or is_default:
        facts = {"games": games, "is_default": is_default}
        return page.render_for(request, workspace, "workspace_delete", **facts)
    delete_workspace(user_of(request), workspace)
    messages.success(request, f"{workspace} is deleted.")
    return redirect("admin:accounts_workspace_changelist")


class WorkspaceAdmin(FoldedSearch):
    fields = ["name", "slug"]
    prepopulated_fields = {"slug": ["name"]}
    list_display = ["name", "game_count", "member_count"]
    search_fields = ["name", "slug"]
    ordering = ["name", "pk"]
    actions = None

    def get_urls(self) -> list[Any]:
        guarded = self.admin_site.admin_view
        return [
            path("", guarded(self.changelist_view), name="accounts_workspace_changelist"),
            path("add/", guarded(self.add_view), name="accounts_workspace_add"),
            self._route("change", page.show),
            self._route("rename", rename, RENAME),
            self._route("delete", delete, DELETE),
            self._route("invite", page.invite, MANAGE),
            self._route("invitation", page.change_invitation, MANAGE),
            self._route("add_member", page.add_member, MANAGE),
            self._route("member", page.change_member, MANAGE),
        ]

    def _route(self, name: str, view: View, permission: str | None = None) -> Any:
        """Answers 404 for a workspace out of reach, and 403 without the permission."""

        def answer(request: HttpRequest, pk: int) -> HttpResponse:
            workspace = get_object_or_404(seen_by(user_of(request)), pk=pk)
            if permission and not request.user.has_perm(permission):
                raise PermissionDenied
            if permission == MANAGE and request.method != "POST":
                return page.back_to(workspace)
            return view(request, workspace)

        route = f"<int:pk>/{name.replace('_', '-')}/"
        return path(route, self.admin_site.admin_view(answer), name=f"accounts_workspace_{name}")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Workspace]:
        return seen_by(user_of(request)).annotate(
            game_count=Count("games", distinct=True),
            member_count=Count("memberships", distinct=True),
        )

    @admin.display(description="Games", ordering="game_count")
    def game_count(self, workspace: Any) -> int:
        return int(workspace.game_count)

    @admin.display(description="Members", ordering="member_count")
    def member_count(self, workspace: Any) -> int:
        return int(workspace.member_count)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        shown = list(seen_by(user_of(request))[:2])
        if len(shown) == 1 and not managing_permission(user_of(request)):
            return page.back_to(shown[0])
        return super().changelist_view(request, {"title": "Workspaces"})

    def response_add(self, request: HttpRequest, obj: Any, *args: Any, **kw: Any) -> HttpResponse:
        answer = super().response_add(request, obj, *args, **kw)
        return page.back_to(obj) if "_save" in request.POST else answer

    def has_view_permission(self, request: HttpRequest, obj: Workspace | None = None) -> bool:
        return True  # the list holds only what the person may reach

    def has_module_permission(self, request: HttpRequest) -> bool:
        return bool(managing_permission(user_of(request)))
