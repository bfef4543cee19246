import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from builder.admin_kit.permissions import user_of
from builder.api.filters import IdFilter, MomentFilter, YesNoFilter
from builder.api.of_game import PeopleOfGame
from builder.games.files.strict import StrictSerializer
from builder.prizes import winners
from player.models import Award


class WinnerSerializer(serializers.ModelSerializer[Award]):
    prize_name = serializers.CharField(source="prize.name")
    email = serializers.CharField(source="play.lead.email", allow_null=True)
    name = serializers.CharField(source="play.lead.name", allow_null=True)
    phone = serializers.CharField(source="play.lead.phone", allow_null=True)
    code = serializers.CharField(source="code.text", allow_null=True)

    class Meta:
        model = Award
        fields = ["id", "prize", "prize_name", "email", "name", "phone", "code", "reference"]
        fields += ["play", "drawn", "awarded_at", "handed_over_at"]


class HandingOverSerializer(StrictSerializer):
    handed_over = serializers.BooleanField(help_text="False undoes it.")


class WinnerFilter(django_filters.FilterSet):
    prize = IdFilter("prize_id", help_text="Its id.")
    handed_over = YesNoFilter("handed_over_at", "isnull", exclude=True)
    reference = django_filters.CharFilter()
    since = MomentFilter("awarded_at", "gte")
    before = MomentFilter("awarded_at", "lt")


class Winners(PeopleOfGame):
    """Who won what, newest first. Their details are null if none were left, or once erased."""

    queryset = Award.objects.none()
    serializer_class = WinnerSerializer
    filterset_class = WinnerFilter
    ordering = winners.NEWEST_FIRST
    needs = dict.fromkeys(["list", "retrieve", "partial_update"], "player.view_lead")

    def get_queryset(self) -> QuerySet[Award]:
        return winners.with_details(self.game.awards.all())

    @extend_schema(request=HandingOverSerializer, responses=WinnerSerializer)
    def partial_update(self, request: Request, slug: str, pk: int) -> Response:
        """Notes that the prize is handed over. Sending it again keeps the first time."""
        award, sent = self.get_object(), HandingOverSerializer(data=request.data)
        sent.is_valid(raise_exception=True)
        winners.mark(self.game, award, sent.validated_data["handed_over"], user_of(request))
        return Response(self.get_serializer(award).data)
