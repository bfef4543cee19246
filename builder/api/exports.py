"""Serves playable ads, made from the live release or else from the newest."""

from typing import Any

from django.http import StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response

from builder.admin_kit.attachments import attachment
from builder.api.filters import refuse_unknown
from builder.api.of_game import OfGame
from builder.exports.batches import Batch
from builder.exports.differences import left_out, warnings
from builder.exports.downloads import backup_warnings, download, targets
from builder.exports.editions import Edition, pick
from builder.exports.networks import NETWORKS, SIZES
from builder.exports.packages import release_of, summary
from player.page.promotion import Promotion

FILES = ["text/html", "application/zip", "image/jpeg"]
EDITION = [
    OpenApiParameter("language", str, description="By default, the game's own."),
    OpenApiParameter("variant", str, description="By default `a`, the game itself."),
]
LISTS = [
    OpenApiParameter(
        name, str, description=f"For `all`: the {name}, with commas between, or `all`."
    )
    for name in Batch.LISTS
]


class PackageSerializer(serializers.Serializer[Any]):
    network = serializers.CharField()
    size = serializers.CharField(help_text="Empty where the ad fits any screen.")
    limit = serializers.IntegerField()
    bytes = serializers.IntegerField(allow_null=True)
    name = serializers.CharField(allow_null=True)
    notes = serializers.ListField(child=serializers.CharField())
    warnings = serializers.ListField(child=serializers.CharField())
    also_left_out = serializers.CharField(help_text="What this network alone drops. May be empty.")
    error = serializers.CharField(allow_null=True, help_text="Why it cannot be made.")


@extend_schema_serializer(many=False)
class ExportsSerializer(serializers.Serializer[Any]):
    release = serializers.IntegerField()
    left_out = serializers.ListField(child=serializers.CharField())
    warnings = serializers.ListField(child=serializers.CharField(), help_text="For every network.")
    packages = PackageSerializer(many=True)


class AnyAccept(DefaultContentNegotiation):
    """Ignores the Accept header, so that a client that asks for a zip is not refused."""

    def select_renderer(self, request: Any, renderers: Any, *args: Any) -> Any:
        return renderers[0], renderers[0].media_type


class Exports(OfGame):
    content_negotiation_class = AnyAccept
    filter_backends = []
    pagination_class = None
    lookup_field = "network"
    lookup_value_converter = "slug"
    needs = dict.fromkeys(["list", "retrieve"], "games.view_game")

    @extend_schema(parameters=EDITION, responses=ExportsSerializer)
    def list(self, request: Request, slug: str) -> Response:
        """Builds every package, and gives its weight against its limit."""
        edition = self._edition()
        exports = {
            "release": edition.release.number,
            "left_out": left_out(edition.document, Promotion.of(edition.release.campaign)),
            "warnings": warnings(edition.document) + backup_warnings(edition),
            "packages": [summary(edition.release, key, size, edition) for key, size in targets()],
        }
        return Response(ExportsSerializer(exports).data)

    @extend_schema(
        parameters=[
            OpenApiParameter("network", str, "path", enum=[*NETWORKS, "backup", "all"]),
            OpenApiParameter("size", str, enum=SIZES, description="For fixed sizes alone."),
            *EDITION,
            *LISTS,
        ],
        responses={(200, kind): bytes for kind in FILES},
    )
    def retrieve(self, request: Request, slug: str, network: str) -> HttpResponseBase:
        """A package; `backup` for the backup picture; `all` for a zip of everything."""
        refuse_unknown(request, ["size", "language", "variant", *Batch.LISTS])
        edition, asked = self._edition(), request.query_params
        lists = {name: ",".join(asked.getlist(name)) for name in Batch.LISTS}
        if Batch.is_asked_for(network, lists):
            batch = Batch.of(edition, lists)
            headers = {"Content-Disposition": content_disposition_header(True, batch.name) or ""}
            return StreamingHttpResponse(batch.stream(), "application/zip", headers=headers)
        made = download(edition.release, network, asked.get("size", ""), edition)
        return attachment(made.name, made.content, made.content_type)

    def _edition(self) -> Edition:
        asked = self.request.query_params
        return pick(release_of(self.game), asked.get("language", ""), asked.get("variant", ""))
