"""Adds to the OpenAPI description what cannot be worked out from the views."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension, OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction

from builder.games.files.scenes import OwnSceneSerializer
from builder.games.models.fields import BoxField
from builder.games.models.scene import TOO_MANY_SCENES

REFUSALS = {
    "400": "Not valid. Each field at fault has a list of messages; anything else is in `detail`.",
    "401": "The token is missing or revoked.",
    "403": "The token's user lacks the permission that `detail` names.",
    "404": "There is no such thing in your workspaces, or no such page of the list.",
    "429": "Busy. Try again after `Retry-After` seconds.",
}
WRITING_REFUSALS = {
    "409": "Someone else changed it first.",
    "413": "The body is too large.",
    "415": "The body has the wrong `Content-Type`.",
}
BODY = {"type": "object", "properties": {"detail": {"type": "string"}}}


class UploadId(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = "builder.games.files.strict.AssetField"
    match_subclasses = True

    def map_serializer_field(self, *args: Any) -> dict[str, str]:
        return {"type": "string", "format": "upload-id"}


class BoxOrPaint(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = "builder.games.files.strict.CleanedField"

    def map_serializer_field(self, *args: Any) -> dict[str, Any]:
        setting = self.target.setting
        if isinstance(setting, BoxField):
            sides = len(setting.SIDES)
            length = {"minItems": sides, "maxItems": sides}
            return {"type": "array", "items": {"type": "number"}, **length}
        return {"type": "string", "format": "colour", "examples": ["#e4002b", *setting.names]}


class LimitedList(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = "builder.games.files.strict.Items"

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        item = auto_schema.resolve_serializer(self.target.child, direction).ref
        return {"type": "array", "items": item, "maxItems": self.target.max_length}


class Scenes(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    """Describes the game's own scenes too, which no field names."""

    target_class = "builder.games.files.scenes.ScenesSerializer"

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        def described(scene: Any) -> Any:
            return auto_schema.resolve_serializer(scene, direction).ref

        own = described(OwnSceneSerializer())
        removable = {"oneOf": [own, {"type": "null"}]}
        return {
            "type": "object",
            "description": f"{self.target.__doc__} {TOO_MANY_SCENES}",
            "properties": {key: described(scene) for key, scene in self.target.fields.items()},
            "additionalProperties": removable if direction == "request" else own,
        }


class Schema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        operation: Any = super().get_operation(*args, **kwargs)
        if operation is None:  # the description leaves itself out
            return None
        refusals = REFUSALS | (WRITING_REFUSALS if "requestBody" in operation else {})
        for status, meaning in sorted(refusals.items()):
            content = {"application/json": {"schema": BODY}}
            operation["responses"][status] = {"description": meaning, "content": content}
        return operation
