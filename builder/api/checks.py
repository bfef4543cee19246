from typing import Any

from rest_framework import serializers

from builder.games.checks import check
from builder.games.difficulty import simulate
from builder.games.drafts import Draft
from builder.games.freezing import freeze


class FindingSerializer(serializers.Serializer[Any]):
    field = serializers.CharField(help_text="Its path, like `tiles` or `items.2.image`.")
    message = serializers.CharField()


class WinRateSerializer(serializers.Serializer[Any]):
    """Simulated, from 0 to 1, for visitors with perfect, typical and no memory."""

    perfect = serializers.FloatField()
    typical = serializers.FloatField()
    none = serializers.FloatField()


class ChecksSerializer(serializers.Serializer[Any]):
    warnings = FindingSerializer(many=True)
    win_rate = WinRateSerializer()

    def get_fields(self) -> dict[str, Any]:
        # Declared here, since a serializer has an `errors` of its own.
        return {"errors": FindingSerializer(many=True), **super().get_fields()}


def checks_of(draft: Draft) -> dict[str, Any]:
    findings = check(draft)
    checks = {
        "errors": [finding for finding in findings if finding.level == "error"],
        "warnings": [finding for finding in findings if finding.level == "warning"],
        "win_rate": simulate(freeze(draft)).win_rate,
    }
    return ChecksSerializer(checks).data
