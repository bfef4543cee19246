import django_filters
from django.db.models import QuerySet
from rest_framework import serializers

from builder.api.filters import MomentFilter
from builder.api.of_game import PeopleOfGame
from builder.api.payloads import LeadDetailsSerializer
from player.models import Lead


class LeadSerializer(LeadDetailsSerializer):
    id = serializers.IntegerField()
    play = serializers.CharField(source="play_id")
    release = serializers.IntegerField(source="play.release.number")
    ref = serializers.CharField(source="play.ref", allow_blank=True)
    utm = serializers.DictField(source="play.utm", child=serializers.CharField())
    site = serializers.CharField(source="play.site", allow_blank=True)
    code = serializers.CharField(source="play.code", allow_null=True)
    language = serializers.CharField(source="play.language")
    variant = serializers.CharField(source="play.variant", help_text="`a` is the game itself.")


class LeadFilter(django_filters.FilterSet):
    since = MomentFilter("created_at", "gte")
    before = MomentFilter("created_at", "lt")
    play = django_filters.CharFilter("play_id")
    language = django_filters.CharFilter("play__language")
    variant = django_filters.CharFilter("play__variant")


class Leads(PeopleOfGame):
    """What visitors entered in the game's form, newest first."""

    queryset = Lead.objects.none()
    serializer_class = LeadSerializer
    filterset_class = LeadFilter
    ordering = ("-created_at", "-pk")

    def get_queryset(self) -> QuerySet[Lead]:
        return self.game.leads.prefetch_related("play__release", "play__code")
