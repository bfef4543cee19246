from typing import Any

import django_filters
from django.db.models import QuerySet
from rest_framework import serializers

from builder.api.filters import MomentFilter
from builder.api.of_game import RowsOfGame
from player.models import Release


class ReleaseSerializer(serializers.ModelSerializer[Release]):
    live = serializers.SerializerMethodField()
    published_by: Any = serializers.StringRelatedField(allow_null=True)

    class Meta:
        model = Release
        fields = ["number", "live", "published_at", "published_by"]

    def get_live(self, release: Release) -> bool:
        return release.campaign.live_release_id == release.pk


class WholeReleaseSerializer(ReleaseSerializer):
    document = serializers.DictField(help_text="What was frozen, with every default resolved.")

    class Meta(ReleaseSerializer.Meta):
        fields = [*ReleaseSerializer.Meta.fields, "document"]


class ReleaseFilter(django_filters.FilterSet):
    since = MomentFilter("published_at", "gte")


class Releases(RowsOfGame):
    """What has been published, newest first. A release never changes."""

    queryset = Release.objects.none()
    filterset_class = ReleaseFilter
    ordering = ("-number",)
    lookup_field = "number"

    def get_queryset(self) -> QuerySet[Release]:
        return self.game.releases.select_related("published_by")

    def get_serializer_class(self) -> type[ReleaseSerializer]:
        return WholeReleaseSerializer if self.detail else ReleaseSerializer
