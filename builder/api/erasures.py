"""Erases a person, across games."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from builder.admin_kit.permissions import user_of
from builder.games.files.strict import StrictSerializer
from builder.leads.erasing import erase_person
from builder.leads.finding import whole_email
from player.text import BadText


class ErasureSerializer(StrictSerializer, serializers.Serializer[Any]):
    email = serializers.CharField(write_only=True)
    erased = serializers.IntegerField(read_only=True, help_text="How many leads.")

    def validate_email(self, email: str) -> str:
        try:
            return whole_email(email, user_of(self.context["request"]))
        except BadText as refusal:
            raise serializers.ValidationError(str(refusal)) from None


class Erasures(viewsets.GenericViewSet[Any]):
    serializer_class = ErasureSerializer
    needs = {"create": "player.delete_lead"}

    @extend_schema(responses={200: ErasureSerializer})
    def create(self, request: Request) -> Response:
        """Erases a person's leads and unsent webhooks, wherever this user may erase leads."""
        asked = self.get_serializer(data=request.data)
        asked.is_valid(raise_exception=True)
        return Response({"erased": erase_person(asked.validated_data["email"], user_of(request))})
