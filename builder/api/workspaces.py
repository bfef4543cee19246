"""Workspaces. Each holds one client's games, files, endpoints and members."""

from typing import Any

from django.db.models import ProtectedError, QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers, viewsets

from builder.accounts.models import Workspace
from builder.accounts.models.workspace import DEFAULT_SLUG
from builder.accounts.workspaces import (
    ADD,
    DELETE,
    RENAME,
    delete_workspace,
    managing_permission,
    seen_by,
)
from builder.admin_kit.permissions import user_of
from builder.games.files.strict import StrictSerializer


class WorkspaceSerializer(StrictSerializer, serializers.ModelSerializer[Workspace]):
    class Meta:
        model = Workspace
        fields = ["name", "slug"]

    def validate_slug(self, slug: str) -> str:
        if self.instance and slug != self.instance.slug:
            raise serializers.ValidationError("Programs rely on the slug, so it cannot change.")
        return slug


@extend_schema_view(
    list=extend_schema(description="The workspaces that this user is in or manages, newest first."),
    create=extend_schema(description="Makes an empty workspace."),
    retrieve=extend_schema(description="A workspace's name and slug."),
    update=extend_schema(description="Renames a workspace. Its slug cannot change."),
    partial_update=extend_schema(description="Renames a workspace. Its slug cannot change."),
    destroy=extend_schema(description="Deletes a workspace that has no games."),
)
class Workspaces(viewsets.ModelViewSet[Workspace]):
    queryset = Workspace.objects.none()
    serializer_class = WorkspaceSerializer
    filter_backends = []
    lookup_field = "slug"
    lookup_value_converter = "slug"

    @property
    def needs(self) -> dict[str, str]:
        reading = managing_permission(user_of(self.request)) or "games.view_game"
        writing = {"create": ADD, "update": RENAME, "partial_update": RENAME, "destroy": DELETE}
        return writing | dict.fromkeys(["list", "retrieve"], reading)

    @property
    def place(self) -> Any:
        return self.get_object() if self.detail else None

    def get_queryset(self) -> QuerySet[Workspace]:
        return seen_by(user_of(self.request))

    def perform_destroy(self, instance: Workspace) -> None:
        if instance.slug == DEFAULT_SLUG:
            detail = "This is where games go that name no workspace, so it stays."
            raise serializers.ValidationError({"detail": detail})
        try:
            delete_workspace(user_of(self.request), instance)
        except ProtectedError:
            detail = "This workspace still has games. Move or delete them first."
            raise serializers.ValidationError({"detail": detail}) from None
