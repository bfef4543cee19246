"""The people of a workspace, and their roles in it."""

from functools import cached_property
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers, viewsets

from builder.accounts.members import remove_member, set_roles
from builder.accounts.models import Membership, Workspace
from builder.accounts.roles import MANAGE, PERMISSIONS
from builder.accounts.workspaces import seen_by
from builder.admin_kit.permissions import user_of
from builder.games.files.strict import StrictSerializer


class MemberSerializer(StrictSerializer, serializers.Serializer[Membership]):
    username = serializers.CharField(source="user.username", max_length=150, required=False)
    roles = serializers.ListField(
        child=serializers.ChoiceField(list(PERMISSIONS)), allow_empty=False, max_length=20
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        named = User.objects.filter(**attrs["user"]).first() if "user" in attrs else None
        if not self.instance and not named:
            refusal = "Give the username of someone on this server. Invite others in the admin."
            raise serializers.ValidationError({"username": [refusal]})
        if self.instance and "user" in attrs and named != self.instance.user:
            raise serializers.ValidationError({"username": ["Add the other person with POST."]})
        return attrs | {"user": named}

    def create(self, data: dict[str, Any]) -> Membership:
        return set_roles(data["by"], data["workspace"], data["user"], data["roles"])

    def update(self, member: Membership, data: dict[str, Any]) -> Membership:
        return set_roles(data["by"], member.workspace, member.user, data.get("roles", member.roles))


BY_USERNAME = [OpenApiParameter("username", str, "path")]


@extend_schema_view(
    list=extend_schema(description="The members, newest first. Groups make nobody a member."),
    create=extend_schema(description="Gives a person these roles here, in place of any others."),
    retrieve=extend_schema(description="A member's roles.", parameters=BY_USERNAME),
    update=extend_schema(description="Replaces a member's roles.", parameters=BY_USERNAME),
    partial_update=extend_schema(description="Replaces a member's roles.", parameters=BY_USERNAME),
    destroy=extend_schema(description="Ends a person's roles here.", parameters=BY_USERNAME),
)
class Members(viewsets.ModelViewSet[Membership]):
    queryset = Membership.objects.none()
    serializer_class = MemberSerializer
    filter_backends = []
    lookup_field = "user__username"
    lookup_url_kwarg = "username"
    lookup_value_converter = "str"
    needs = dict.fromkeys(
        ["list", "create", "retrieve", "update", "partial_update", "destroy"], MANAGE
    )

    @cached_property
    def place(self) -> Workspace:
        return get_object_or_404(seen_by(user_of(self.request)), slug=self.kwargs["slug"])

    def get_queryset(self) -> QuerySet[Membership]:
        members = self.place.memberships.select_related("user")
        is_unstorable = "\0" in self.kwargs.get("username", "")  # PostgreSQL would raise an error
        return members.none() if is_unstorable else members

    def perform_create(self, serializer: Any) -> None:
        serializer.save(by=user_of(self.request), workspace=self.place)

    def perform_update(self, serializer: Any) -> None:
        serializer.save(by=user_of(self.request))

    def perform_destroy(self, instance: Membership) -> None:
        remove_member(user_of(self.request), instance)
