"""Describes a webhook's body for the OpenAPI description. A test holds real bodies to it."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, OpenApiWebhook, extend_schema
from rest_framework import serializers

from builder.webhooks.models import EVENT_TYPES

OF_TRIGGERS: dict[str, Any] = {"required": False, "help_text": "Only in `trigger.fired`."}
OF_PRIZES: dict[str, Any] = {
    "required": False,
    "help_text": "In `prize.awarded`, and in the `code.issued` of a prize.",
}
OF_A_ROUND: dict[str, Any] = {
    "allow_null": True,
    "help_text": "Null for the winner of a draw, which no round decides.",
}
GONE = "Null for the winner of a draw whose play is no longer stored."
HEADERS = {
    "webhook-id": "The same on every retry: use it to drop duplicates.",
    "webhook-timestamp": "When this attempt was made, in Unix seconds.",
    "webhook-signature": "As in Standard Webhooks. Two, space-separated, during a rotation.",
}


class ConsentSerializer(serializers.Serializer[Any]):
    text = serializers.CharField(help_text="The wording beside the box.")
    agreed = serializers.BooleanField()


class LeadDetailsSerializer(serializers.Serializer[Any]):
    email = serializers.CharField()
    name = serializers.CharField(allow_blank=True)
    phone = serializers.CharField(allow_blank=True)
    answers = serializers.DictField(
        child=serializers.CharField(allow_blank=True),
        help_text="By question. Questions and choices are in the game's own language.",
    )
    consents = serializers.DictField(
        child=ConsentSerializer(),
        help_text="The boxes that were shown, out of `terms`, `marketing` and `age`.",
    )
    terms_url = serializers.CharField(allow_blank=True)
    privacy_url = serializers.CharField(allow_blank=True)
    created_at = serializers.DateTimeField(help_text="When the form was sent.")


class EventDataSerializer(serializers.Serializer[Any]):
    game = serializers.CharField(help_text="Its slug.")
    release = serializers.IntegerField(allow_null=True, help_text=GONE)
    play = serializers.CharField(allow_null=True, help_text=GONE)
    round = serializers.IntegerField(**OF_A_ROUND)
    level = serializers.IntegerField(**OF_A_ROUND)
    outcome = serializers.ChoiceField(["won", "lost"], allow_null=True)
    score = serializers.IntegerField(**OF_A_ROUND)
    moves = serializers.IntegerField(allow_null=True)
    ref = serializers.CharField(allow_null=True)
    utm = serializers.DictField(child=serializers.CharField())
    language = serializers.CharField(allow_null=True, help_text=f"What the visitor saw. {GONE}")
    variant = serializers.CharField(allow_null=True, help_text=f"`a` is the game itself. {GONE}")
    trigger = serializers.CharField(**OF_TRIGGERS)
    trigger_id = serializers.CharField(**OF_TRIGGERS)
    scene = serializers.CharField(allow_null=True, **OF_TRIGGERS)
    lead = LeadDetailsSerializer(
        required=False, allow_null=True, help_text="Only in `lead.captured`. Null once erased."
    )
    code = serializers.CharField(
        required=False, help_text="In `code.issued`, and in `prize.awarded` if the prize has codes."
    )
    prize = serializers.CharField(**OF_PRIZES)
    prize_reference = serializers.CharField(**OF_PRIZES)
    test = serializers.BooleanField(required=False, help_text="Only in a test event.")


class EventSerializer(serializers.Serializer[Any]):
    type = serializers.ChoiceField(list(EVENT_TYPES.items()))
    timestamp = serializers.DateTimeField()

    def get_fields(self) -> dict[str, Any]:
        # Declared here, since a serializer has a `data` of its own.
        return {**super().get_fields(), "data": EventDataSerializer()}


WEBHOOK = OpenApiWebhook(
    "event",
    extend_schema(
        summary="What an endpoint receives",
        description="Delivered at least once, in no promised order.",
        request=EventSerializer,
        parameters=[
            OpenApiParameter(name, str, "header", required=True, description=meaning)
            for name, meaning in HEADERS.items()
        ],
        responses={
            "2XX": OpenApiResponse(description="Received. Any other answer is retried."),
            410: OpenApiResponse(description="Disables the endpoint."),
        },
    ),
)
