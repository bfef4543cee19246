from collections.abc import Callable
from dataclasses import fields
from typing import Any, NamedTuple

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from builder.admin_kit.permissions import may
from builder.api.filters import IdFilter, MomentFilter, YesNoFilter
from builder.api.of_game import OfGame
from builder.api.parsers import LimitedJSONParser, LimitedUploadParser
from builder.codes import stock_changes
from builder.codes.doubts import fault_in
from builder.codes.reading import DOUBTFUL, Choice, Reading, Unsettled
from builder.codes.rows import Unreadable
from builder.codes.sources import MAX_BYTES, SEPARATORS, source_in
from player.models import Code, Prize

MAX_CODES = 10_000  # in one request's `codes`
SHOWN = 10


class CodeSerializer(serializers.ModelSerializer[Code]):
    code = serializers.CharField(source="text")

    class Meta:
        model = Code
        fields = ["code", "issued_at", "play"]


class CodeField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            raise serializers.ValidationError("Send each code in quotes, so that no zero is lost.")
        if fault := fault_in(code := data.strip()):
            raise serializers.ValidationError(f"This code {fault}.")
        return code


class CodeListSerializer(serializers.Serializer[Any]):
    """Takes one of `codes`, `text` and `file`. The last two are read as the admin reads them."""

    codes = serializers.ListField(
        child=CodeField(), allow_empty=False, max_length=MAX_CODES, required=False
    )
    text = serializers.CharField(required=False, trim_whitespace=False, help_text="A CSV's text.")
    file = serializers.FileField(required=False, help_text="CSV or xlsx, in a multipart form.")
    sheet = serializers.CharField(required=False, max_length=100)
    separator = serializers.ChoiceField(SEPARATORS, required=False)
    column = serializers.CharField(
        required=False, max_length=100, help_text="A letter, a heading, or * for every cell."
    )
    heading = serializers.IntegerField(
        required=False, min_value=0, help_text="The number of the heading's row, or 0 for none."
    )
    doubtful = serializers.ChoiceField(
        DOUBTFUL, required=False, help_text="What to do with cells that don't look like codes."
    )
    dry_run = serializers.BooleanField(default=False, help_text="Answers, and changes nothing.")

    def validate(self, data: dict[str, Any]) -> dict[str, Any]:
        given = [name for name in ("codes", "text", "file") if name in data]
        if len(given) != 1:
            raise serializers.ValidationError({"codes": "Send one of codes, text and file."})
        chosen = {part.name: data[part.name] for part in fields(Choice) if part.name in data}
        if "codes" in data:
            if chosen:
                raise serializers.ValidationError(dict.fromkeys(chosen, "Only for text or file."))
            return data
        try:
            source = data.get("text") or source_in(data["file"].read(MAX_BYTES + 1))
            reading = Reading(source, Choice(**chosen))
            if reading.problem:
                raise reading.problem
        except Unreadable as problem:
            part = problem.part if isinstance(problem, Unsettled) else given[0]
            raise serializers.ValidationError({part: str(problem)}) from None
        return data | {"codes": reading.codes, "read": ReadSerializer(reading).data}


class NewCodesSerializer(CodeListSerializer):
    prize = serializers.IntegerField(
        min_value=1,
        max_value=2**31 - 1,
        required=False,
        allow_null=True,
        help_text="A prize's id. Without it, the codes go to the game's own list.",
    )

    def validate_prize(self, pk: int | None) -> Prize | None:
        prize = Prize.objects.filter(campaign=self.context["game"], pk=pk or 0).first()
        if pk and not prize:
            raise serializers.ValidationError("This game has no prize with this id.")
        return prize


class ReadSerializer(serializers.Serializer[Reading]):
    column = serializers.CharField(source="choice.column")
    heading = serializers.IntegerField(source="choice.heading")
    first_codes = serializers.SerializerMethodField()
    left_out = serializers.ListField(
        child=serializers.IntegerField(), help_text="The filled rows that gave no code."
    )

    def get_first_codes(self, reading: Reading) -> list[str]:
        return reading.codes[:SHOWN]


class StruckCodesSerializer(serializers.Serializer[stock_changes.Struck]):
    struck = serializers.IntegerField(help_text="Were unused, and now never go out.")
    unknown = serializers.IntegerField(help_text="Not in this game, and now barred from it.")
    spent = serializers.IntegerField(help_text="Already issued or struck off.")
    read = ReadSerializer(required=False, help_text="Only for text or file.")


class AddedCodesSerializer(serializers.Serializer[stock_changes.Added]):
    added = serializers.IntegerField()
    repeated = serializers.ListField(
        child=serializers.CharField(), help_text="More than once in the list. Each is kept once."
    )
    known = serializers.ListField(
        child=serializers.CharField(), help_text="Already in this game, or struck off."
    )
    read = ReadSerializer(required=False, help_text="Only for text or file.")


class CodeFilter(django_filters.FilterSet):
    unused = YesNoFilter(method="by_state", help_text="Needs games.publish_game.")
    prize = IdFilter("prize_id", help_text="Lists a prize's codes, in place of the game's own.")
    since = MomentFilter("issued_at", "gte")
    before = MomentFilter("issued_at", "lt")

    def by_state(self, codes: QuerySet[Code], name: str, value: bool) -> QuerySet[Code]:
        return codes.filter(issued_at__isnull=value)


class Codes(mixins.ListModelMixin, OfGame):
    """Unique codes that were issued, newest first. `unused=true` lists the waiting ones instead."""

    queryset = Code.objects.none()
    serializer_class = CodeSerializer
    filterset_class = CodeFilter
    ordering: tuple[str, ...] = ("-issued_at", "-pk")
    needs = {
        "list": "games.view_game",
        "create": "games.publish_game",
        "strike_off": "games.publish_game",
    }
    parser_classes = [LimitedJSONParser, LimitedUploadParser]

    def get_queryset(self) -> QuerySet[Code]:
        codes = self.game.codes.filter(prize__isnull=not self.request.query_params.get("prize"))
        if self.request.query_params.get("unused") != "true":
            return codes.filter(issued_at__isnull=False)
        if not may(self.request, "games.publish_game", self.game):
            raise PermissionDenied("Seeing unused codes needs the permission games.publish_game.")
        self.ordering = ("pk",)
        return codes

    @extend_schema(
        request=NewCodesSerializer,
        responses={201: AddedCodesSerializer, 200: AddedCodesSerializer},
    )
    def create(self, request: Request, slug: str) -> Response:
        """Adds codes. Sending a list again is safe: what the game already has is left out."""
        return self._apply(NewCodesSerializer, stock_changes.add, 201)

    @extend_schema(request=CodeListSerializer, responses={200: StruckCodesSerializer})
    @action(["post"], detail=False, url_path="strike-off")
    def strike_off(self, request: Request, slug: str) -> Response:
        """Keeps codes that were used elsewhere from going out. Sending a list again is safe."""
        return self._apply(CodeListSerializer, stock_changes.strike_off, 200)

    def _apply(
        self, reader: type[CodeListSerializer], change: Callable[..., NamedTuple], status: int
    ) -> Response:
        game, sent = self.game, reader(data=self.request.data, context={"game": self.game})
        sent.is_valid(raise_exception=True)
        data = sent.validated_data
        options = {name: data[name] for name in ("dry_run", "prize") if name in data}
        answer = change(game, data["codes"], **options)._asdict()
        if "read" in data:
            answer["read"] = data["read"]
        return Response(answer, 200 if data["dry_run"] else status)
