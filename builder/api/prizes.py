"""A game's prizes. Their secret moments have no route, and no field."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import django_filters
from django.core.exceptions import ValidationError as InvalidTerms
from django.db import transaction
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from builder.accounts.models import Workspace
from builder.admin_kit.permissions import user_of
from builder.api.errors import Conflict
from builder.api.of_game import RowsOfGame
from builder.assets.holdings import copy_holdings
from builder.games.files.assets_by_id import AssetsById
from builder.games.files.prizes import PrizeTermsSerializer
from builder.games.prize_tiers import MAX_PRIZES, TERMS, upload_of
from builder.prizes import tiers
from player.models import Prize
from player.models.prize import new_key


class PrizeSerializer(PrizeTermsSerializer):
    position = serializers.IntegerField(
        min_value=0, max_value=MAX_PRIZES, required=False, help_text="The lowest comes first."
    )
    left = serializers.IntegerField(read_only=True, help_text="With codes, no more than those.")

    class Meta(PrizeTermsSerializer.Meta):
        status = ["awarded", "left", "unused_codes", "retired"]
        fields = ["id", *PrizeTermsSerializer.Meta.fields, "position", *status]


class PrizeFilter(django_filters.FilterSet):
    class Meta:
        model = Prize
        fields = ["award"]


class Prizes(RowsOfGame):
    """The tiers of prizes, in the order in which a win tries them. A change applies at once."""

    queryset = Prize.objects.none()
    serializer_class = PrizeSerializer
    filterset_class = PrizeFilter
    ordering = ("position", "pk")
    needs = {
        **dict.fromkeys(["list", "retrieve"], "games.view_game"),
        **dict.fromkeys(["create", "partial_update", "destroy"], "games.publish_game"),
    }

    def get_queryset(self) -> QuerySet[Prize]:
        return self.game.prizes.all()

    def get_serializer_context(self) -> dict[str, Any]:
        assets = AssetsById(workspaces=Workspace.objects.reachable_by(self.request.user))
        return {**super().get_serializer_context(), "assets": assets}

    @extend_schema(responses={201: PrizeSerializer, 200: PrizeSerializer})
    def create(self, request: Request, slug: str) -> Response:
        """Adds a prize. Sent again with its `key`, it answers 200 and adds none."""
        sent = self._read(self.get_serializer(data=request.data))
        with _as_answers():
            key = sent.get("key") or new_key()
            prize, is_new = tiers.add(self.game, key, _terms_in(sent), user_of(request))
            return self._finish(prize, sent, 201 if is_new else 200)

    def partial_update(self, request: Request, slug: str, pk: int) -> Response:
        """Changes what is named. `quantity` is the whole stock, and not less than `awarded`."""
        prize = self.get_object()
        sent = self._read(self.get_serializer(data=request.data, partial=True))
        if sent.get("key", prize.key) != prize.key:
            raise serializers.ValidationError({"key": ["A prize keeps its key."]})
        with _as_answers():
            prize = tiers.change(self.game, pk, _terms_in(sent), None, user_of(request))
            return self._finish(prize, sent, 200)

    @extend_schema(responses={204: None, 200: PrizeSerializer})
    def destroy(self, request: Request, slug: str, pk: int) -> Response:
        """Deletes a prize. One that has been won is retired instead, and 200 shows it."""
        if tiers.withdraw(self.game, self.get_object().pk, user_of(request)):
            return Response(status=204)
        return Response(self.get_serializer(self.get_object()).data)

    def _read(self, serializer: Any) -> dict[str, Any]:
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)

    def _finish(self, prize: Prize, sent: dict[str, Any], status: int) -> Response:
        user = user_of(self.request)
        if upload := upload_of(prize):
            copy_holdings([upload], Workspace.objects.reachable_by(user), self.game.workspace)
        if "position" in sent:
            tiers.move(self.game, prize.pk, sent["position"], user)
        prize.refresh_from_db()
        return Response(self.get_serializer(prize).data, status)


def _terms_in(sent: dict[str, Any]) -> dict[str, Any]:
    return {name: sent[name] for name in TERMS if name in sent}


@contextmanager
def _as_answers() -> Iterator[None]:
    """Makes a change whole or not at all, and turns its refusal into the API's."""
    try:
        with transaction.atomic():
            yield
    except InvalidTerms as error:
        raise serializers.ValidationError(serializers.as_serializer_error(error)) from None
    except tiers.Stale as stale:
        message = f"Prize {stale.prize.pk} has this key, with other terms. PATCH it instead."
        raise Conflict(message) from None
