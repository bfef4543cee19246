from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from builder.api.of_game import OfGame
from builder.codes.refusals import prize_refusals_of, refusals_of
from player.models import RefusedClaim, RefusedPrize


class CodeRefusalsSerializer(serializers.Serializer[Any]):
    cause = serializers.ChoiceField(RefusedClaim.Cause.choices)
    today = serializers.IntegerField(help_text="Since midnight in the game's time zone.")
    total = serializers.IntegerField()


class CodeRefusals(OfGame):
    """The plays that won and got no code, counted by cause."""

    queryset = RefusedClaim.objects.none()
    serializer_class = CodeRefusalsSerializer
    pagination_class = None
    needs = {"list": "games.view_game"}

    @extend_schema(responses=CodeRefusalsSerializer(many=True))
    def list(self, request: Request, slug: str) -> Response:
        return Response(CodeRefusalsSerializer(refusals_of(self.game), many=True).data)


class PrizeRefusalsSerializer(CodeRefusalsSerializer):
    cause = serializers.ChoiceField(RefusedPrize.Cause.choices)


class PrizeRefusals(OfGame):
    """The plays that won and got no prize, counted by cause."""

    queryset = RefusedPrize.objects.none()
    serializer_class = PrizeRefusalsSerializer
    pagination_class = None
    needs = {"list": "games.view_game"}

    @extend_schema(responses=PrizeRefusalsSerializer(many=True))
    def list(self, request: Request, slug: str) -> Response:
        return Response(PrizeRefusalsSerializer(prize_refusals_of(self.game), many=True).data)
