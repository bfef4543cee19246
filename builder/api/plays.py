from typing import Any

import django_filters
from django.db.models import Prefetch, QuerySet
from rest_framework import serializers

from builder.api.filters import IdFilter, MomentFilter, YesNoFilter
from builder.api.of_game import RowsOfGame
from player.models import Play, Round


class RoundSerializer(serializers.ModelSerializer[Round]):
    outcome = serializers.SerializerMethodField(help_text="`won`, `lost`, or null if unfinished.")

    class Meta:
        model = Round
        fields = ["number", "level", "outcome", "score"]

    def get_outcome(self, played: Round) -> str | None:
        return played.outcome or None


class PlaySerializer(serializers.ModelSerializer[Play]):
    release = serializers.IntegerField(source="release.number")
    utm = serializers.DictField(child=serializers.CharField())
    language = serializers.CharField()
    variant = serializers.CharField(help_text="`a` is the game itself.")
    forced = serializers.BooleanField(help_text="The link chose the variant, so no test counts it.")
    seconds = serializers.SerializerMethodField()
    rounds: Any = RoundSerializer(many=True)

    class Meta:
        model = Play
        fields = [
            "id",
            "release",
            "created_at",
            "ref",
            "utm",
            "site",
            "started",
            "finished",
            "won",
            "clicked",
            "left_lead",
            "seconds",
            "rounds",
            "language",
            "variant",
            "forced",
        ]

    def get_seconds(self, play: Play) -> float:
        return play.time / 1000


class PlayFilter(django_filters.FilterSet):
    since = MomentFilter("created_at", "gte")
    before = MomentFilter("created_at", "lt")
    release = IdFilter("release__number")
    won = YesNoFilter()
    site = django_filters.CharFilter()
    ref = django_filters.CharFilter()
    language = django_filters.CharFilter()
    variant = django_filters.CharFilter()
    utm_source = django_filters.CharFilter("utm__utm_source")
    utm_campaign = django_filters.CharFilter("utm__utm_campaign")


class Plays(RowsOfGame):
    """Page loads in which someone played, newest first. Outcomes come from the server's replay."""

    queryset = Play.objects.none()
    serializer_class = PlaySerializer
    filterset_class = PlayFilter
    ordering = ("-created_at", "-pk")
    lookup_value_converter = "slug"

    def get_queryset(self) -> QuerySet[Play]:
        rounds = Prefetch("rounds", Round.objects.defer("inputs").order_by("number"))
        return self.game.plays.prefetch_related("release", rounds)
