from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import django_filters
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from builder.admin_kit.attachments import attachment
from builder.admin_kit.permissions import may, user_of
from builder.api.errors import Conflict
from builder.api.filters import MomentFilter
from builder.api.of_game import OfGame, RowsOfGame
from builder.draws.awarding import Awarded, award_winners
from builder.draws.disqualifying import disqualify
from builder.draws.drawing import MAX_RESERVES, RESERVES, make_draw
from builder.draws.models import Draw, Place, places_of
from builder.draws.refusals import Outdated, Refused
from builder.draws.tickets import list_content, list_name
from builder.games.files.strict import Count, StrictSerializer
from builder.leads.recording import note_api_read

VIEW, CHANGE = "games.view_game", "games.publish_game"


@contextmanager
def refusals(hint: str = "") -> Iterator[None]:
    try:
        yield
    except Outdated as refusal:
        raise Conflict(f"{refusal} {hint}".strip()) from None
    except Refused as refusal:
        raise exceptions.ValidationError({"detail": str(refusal)}) from None


class TierSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    min_score = serializers.IntegerField(allow_null=True)
    stock = serializers.IntegerField(help_text="How many were to be won.")
    tickets = serializers.IntegerField(help_text="How many reached its score.")
    winners = serializers.IntegerField()


class DrawSerializer(serializers.ModelSerializer[Draw]):
    prizes = TierSerializer(source="tiers", many=True)
    warnings = serializers.ListField(child=serializers.CharField())

    class Meta:
        model = Draw
        exclude = ["id", "game", "tiers"]


class NewDrawSerializer(StrictSerializer):
    reserves = Count(0, MAX_RESERVES, help_text=f"For each prize. The default is {RESERVES}.")
    replaces = Count(1, 1_000_000, help_text="To draw again: the latest draw's number.")
    reason = serializers.CharField(required=False, help_text="Needed to draw again.")


class AwardedSerializer(serializers.Serializer[Awarded]):
    awarded = serializers.IntegerField()
    problems = serializers.ListField(child=serializers.CharField())


class HolderSerializer(serializers.Serializer[Any]):
    email = serializers.CharField()
    name = serializers.CharField()
    play = serializers.CharField(source="play_id")


class PlaceSerializer(serializers.ModelSerializer[Place]):
    prize = serializers.CharField(source="prize_name")
    ticket = serializers.IntegerField(source="ticket_id")

    class Meta:
        model = Place
        exclude = ["id", "draw", "tier", "award"]


class NamedPlaceSerializer(PlaceSerializer):
    holder = HolderSerializer(
        source="lead", allow_null=True, help_text="Only with player.view_lead. Null once erased."
    )


class ReasonSerializer(StrictSerializer):
    reason = serializers.CharField()


class DisqualifiedSerializer(serializers.Serializer[Any]):
    moved_up = PlaceSerializer(allow_null=True, help_text="The reserve who is now a winner.")


class DrawFilter(django_filters.FilterSet):
    since = MomentFilter("drawn_at", "gte")


class PlaceFilter(django_filters.FilterSet):
    state = django_filters.ChoiceFilter(choices=Place.State.choices)


class Draws(RowsOfGame):
    """The record of each draw, newest first."""

    queryset = Draw.objects.none()
    serializer_class = DrawSerializer
    filterset_class = DrawFilter
    ordering = ("-number",)
    lookup_field = "number"
    needs = {"list": VIEW, "retrieve": VIEW, "tickets": VIEW, "create": CHANGE, "award": CHANGE}

    def get_queryset(self) -> QuerySet[Draw]:
        return self.game.draws.all()

    @extend_schema(request=NewDrawSerializer, responses={201: DrawSerializer})
    def create(self, request: Request, slug: str) -> Response:
        """Draws winners and reserves, and tells nobody yet. Repeating it answers 409."""
        asked = NewDrawSerializer(data=request.data)
        asked.is_valid(raise_exception=True)
        with refusals("To draw again, send a reason, and the latest draw’s number as replaces."):
            draw = make_draw(self.game, user_of(request), **asked.validated_data)
        return Response(DrawSerializer(draw).data, 201)

    @extend_schema(responses={(200, "text/csv"): bytes})
    @action(["get"], detail=True)
    def tickets(self, request: Request, slug: str, number: int) -> HttpResponse:
        """The file whose SHA-256 is the draw's `ticket_hash`."""
        draw = self.get_object()
        return attachment(list_name(draw), list_content(draw), "text/csv")

    @extend_schema(request=None, responses={200: AwardedSerializer})
    @action(["post"], detail=True)
    def award(self, request: Request, slug: str, number: int) -> Response:
        """Awards every winner who waits, with codes, webhooks and mail. Repeating it is safe."""
        with refusals():
            return Response(award_winners(self.get_object(), user_of(request))._asdict())


class Places(mixins.ListModelMixin, OfGame):
    """A draw's winners and reserves, in the order drawn."""

    queryset = Place.objects.none()
    serializer_class = NamedPlaceSerializer
    filterset_class = PlaceFilter
    ordering = ("number",)
    lookup_field = "number"
    lookup_value_converter = "int"
    needs = {"list": VIEW, "award": CHANGE, "disqualify": CHANGE}

    @cached_property
    def draw(self) -> Draw:
        return get_object_or_404(self.game.draws, number=self.kwargs["draw"])

    def get_queryset(self) -> QuerySet[Place]:
        return places_of(self.draw)

    def get_serializer(self, *found: Any, **options: Any) -> Any:
        if any(found):
            if not may(self.request, "player.view_lead", self.game):
                return PlaceSerializer(*found, **options)
            note_api_read(user_of(self.request), self.game)
        return super().get_serializer(*found, **options)

    @extend_schema(request=None, responses={200: AwardedSerializer})
    @action(["post"], detail=True)
    def award(self, request: Request, **named: Any) -> Response:
        """Awards this one winner. Repeating it is safe."""
        with refusals():
            return Response(award_winners(self.draw, user_of(request), self.get_object())._asdict())

    @extend_schema(request=ReasonSerializer, responses={200: DisqualifiedSerializer})
    @action(["post"], detail=True)
    def disqualify(self, request: Request, **named: Any) -> Response:
        """Takes back any award, and moves the next reserve up. Repeating it answers 409."""
        place, asked = self.get_object(), ReasonSerializer(data=request.data)
        asked.is_valid(raise_exception=True)
        with refusals():
            moved_up = disqualify(place, user_of(request), asked.validated_data["reason"])
        return Response(DisqualifiedSerializer({"moved_up": moved_up}).data)
