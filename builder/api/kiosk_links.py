from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from builder.admin_kit.permissions import user_of
from builder.api.of_game import OfGame
from builder.games.embedding import public_url
from builder.kiosk.links import make_link, revoke_link
from player.kiosk.page import Kiosk


class KioskLinkSerializer(serializers.Serializer[Any]):
    url = serializers.CharField(help_text="Opens the live game as a kiosk. Keep it among staff.")


class KioskLinks(OfGame):
    serializer_class = KioskLinkSerializer
    needs = {"create": "games.publish_game", "destroy": "games.publish_game"}

    @extend_schema(request=None, responses={200: KioskLinkSerializer, 201: KioskLinkSerializer})
    def create(self, request: Request, slug: str) -> Response:
        """Makes the game's kiosk link. If it has one, the answer is 200 with that same link."""
        is_new = make_link(self.game, user_of(request))
        url = public_url(request, Kiosk.of(self.game).path)
        return Response({"url": url}, 201 if is_new else 200)

    def destroy(self, request: Request, slug: str) -> Response:
        """Revokes the link. The answer is the same if there was none."""
        revoke_link(self.game, user_of(request))
        return Response(status=204)
