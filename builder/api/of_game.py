from functools import cached_property
from typing import Any

from django.shortcuts import get_object_or_404
from rest_framework import mixins, viewsets

from builder.admin_kit.permissions import user_of
from builder.games.models import Game
from builder.leads.recording import note_api_read


class OfGame(viewsets.GenericViewSet[Any]):
    """Something that lives below /games/<slug>/."""

    @cached_property
    def game(self) -> Game:
        games = Game.objects.reachable_by(self.request.user)
        return get_object_or_404(games, slug=self.kwargs["slug"])

    @property
    def place(self) -> Game:
        return self.game


class RowsOfGame(mixins.ListModelMixin, mixins.RetrieveModelMixin, OfGame):
    """Rows that can be listed, and read one by one."""

    lookup_value_converter = "int"
    needs = dict.fromkeys(["list", "retrieve"], "games.view_game")


class PeopleOfGame(RowsOfGame):
    """Rows that hold visitors' details. Each read is noted in the workspace's activity."""

    needs = dict.fromkeys(["list", "retrieve"], "player.view_lead")

    def get_serializer(self, *found: Any, **options: Any) -> Any:
        if any(found):  # a list and a single row both leave through here
            note_api_read(user_of(self.request), self.game)
        return super().get_serializer(*found, **options)
