"""The `prizes` of game.json, which is also the API's shape of a prize's terms."""

from typing import Any

from django.core.exceptions import ValidationError as InvalidSetting
from rest_framework import serializers

from builder.assets.models import Picture
from builder.games.files.strict import AssetField, Items, PartSerializer, StrictSerializer
from builder.games.models import Game
from builder.games.models.overlay import MAX_TRANSLATIONS
from builder.games.prize_tiers import (
    MAX_PRIZES,
    MAX_SCORE,
    TERMS,
    TOO_MANY,
    errors_in,
    stored_picture,
    upload_of,
)
from player.models import Prize
from player.models.prize import MAX_NAME, MAX_TEXT


class PrizePicture(AssetField):
    queryset = Picture.objects.all()

    def get_attribute(self, instance: Prize) -> Any:
        return (
            Picture.objects.filter(pk=upload).first() if (upload := upload_of(instance)) else None
        )

    def to_internal_value(self, data: object) -> Any:
        return stored_picture(super().to_internal_value(data))


class PrizeTextsSerializer(StrictSerializer):
    name = serializers.CharField(max_length=MAX_NAME, allow_blank=True, required=False)
    text = serializers.CharField(max_length=MAX_TEXT, allow_blank=True, required=False)


class PrizeTermsSerializer(PartSerializer):
    key = serializers.SlugField(
        max_length=32, required=False, help_text="Sending a known key again adds no second prize."
    )
    picture = PrizePicture(required=False, allow_null=True, help_text="An upload's id.")
    translations = serializers.DictField(
        child=PrizeTextsSerializer(), required=False, help_text="By language code."
    )
    has_codes = serializers.BooleanField(
        required=False, help_text="Each winner gets a code. Adding codes turns it on."
    )

    class Meta:
        model = Prize
        fields = ["key", *TERMS]
        extra_kwargs = {
            "award": {"required": True},
            "min_score": {"min_value": 0, "max_value": MAX_SCORE},
        }

    def validate_translations(self, given: dict[str, Any]) -> dict[str, Any]:
        if len(given) > MAX_TRANSLATIONS:
            raise serializers.ValidationError(f"Give {MAX_TRANSLATIONS} translations at most.")
        for language in given:
            try:
                Game._meta.get_field("language").clean(language, None)
            except InvalidSetting as error:
                raise serializers.ValidationError({language: error.messages}) from None
        return given


class FilePrizeSerializer(PrizeTermsSerializer):
    def validate(self, attrs: dict[str, Any]) -> Prize:
        prize = Prize(**attrs)
        if errors := errors_in(prize):
            raise serializers.ValidationError(errors)
        return prize


class FilePrizesSerializer(StrictSerializer):
    prizes = Items(FilePrizeSerializer(), MAX_PRIZES, TOO_MANY)

    def validate_prizes(self, prizes: list[Prize]) -> list[Prize]:
        if len({prize.key for prize in prizes}) < len(prizes):
            raise serializers.ValidationError("Two prizes have one key. Remove it from the copy.")
        return prizes
