"""The shape of a translation and of a variant's changes. Each field is read as in a whole game."""

from typing import Any

from django.db.models import Model
from rest_framework import serializers

from builder.games.files.layer_naming import LayerNaming
from builder.games.files.scenes import check_key
from builder.games.files.strict import Items, PartSerializer, StrictSerializer
from builder.games.files.triggers import TriggerSerializer
from builder.games.models import Game, Item, Layer, Scene
from builder.games.models.game import DRAFT_SETTINGS, LIVE_SETTINGS
from builder.games.models.item import MAX_ITEMS
from builder.games.models.layer import MAX_ID, MAX_LAYERS, layer_defaults
from builder.games.models.lead_settings import MAX_CHOICES, MAX_QUESTIONS
from builder.games.models.scene import (
    LABELS,
    MAX_OWN_SCENES,
    ONLY_LAYERS,
    TOO_MANY_SCENES,
)
from builder.games.models.trigger import MAX_TRIGGERS
from builder.games.overlays.difference import VARIED_SETTINGS
from builder.games.overlays.translatables import (
    MAX_QUESTION_LENGTH,
    OF_ITEM,
    OF_LAYER,
    OF_SCENE,
    SETTINGS,
)

NO_RULE = "A translation holds only texts, links, pictures and fonts. Remove this."
NOT_VARIED = "This is the same in every variant. Set it in the game itself."
OF_WHOLE_GAME = (*LIVE_SETTINGS, *DRAFT_SETTINGS, "preset", "triggers", "variants", "item_order")
MOST_LAYER_CHANGES = 2 * MAX_LAYERS  # every layer removed, and as many added


class Partial(PartSerializer):
    """Gives an upload as its id, and says why a name from a whole game has no place here."""

    refused: tuple[str, ...] = ()
    refusal = NO_RULE
    refusals: dict[str, str] = {}  # for the names that need a reason of their own

    def to_internal_value(self, data: Any) -> Any:
        given = data if isinstance(data, dict) else {}
        if wrong := [name for name in self.refused if name in given and name not in self.fields]:
            reasons = {name: [self.refusals.get(name, self.refusal)] for name in wrong}
            raise serializers.ValidationError(reasons)
        values = super().to_internal_value(data)
        return {name: v.pk if isinstance(v, Model) else v for name, v in values.items()}


class Wording(Partial):
    """A part of a translation, in which an empty text is one that is not translated yet."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict):
            data = {name: value for name, value in data.items() if value not in (None, "")}
        return super().to_internal_value(data)


class ItemChangeSerializer(Partial):
    """Changes the item at the same position. Null leaves it as it is."""

    class Meta:
        model = Item
        fields = list(OF_ITEM)


class LayerWordingSerializer(LayerNaming, Wording):
    layer_named_by = "id"
    refused = ("type", "portrait", "removed", *layer_defaults())

    id = serializers.SlugField(max_length=MAX_ID)

    class Meta:
        model = Layer
        fields = ["id", *OF_LAYER]


class LayerChangeSerializer(LayerNaming, Partial):
    """Changes the layer with this id. A new one needs `type` and `portrait`, and goes on top."""

    layer_named_by = "id"

    id = serializers.SlugField(max_length=MAX_ID)
    removed = serializers.BooleanField(required=False)

    class Meta:
        model = Layer
        fields = ["id", "removed", "type", "portrait", *layer_defaults()]

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        fields["type"].required = fields["portrait"].required = False
        return fields


class SceneWordingSerializer(Wording):
    refused = ("title", "outcome", "layer_order")

    layers = Items(LayerWordingSerializer(), MAX_LAYERS, "A scene can have {} layers at most.")

    class Meta:
        model = Scene
        fields = [*OF_SCENE, "layers"]


class SceneChangeSerializer(Partial):
    """A new scene needs a `title` or an `outcome`. Null removes one of the game's own."""

    layers = Items(LayerChangeSerializer(), MOST_LAYER_CHANGES, "Change {} layers at most.")
    layer_order = serializers.ListField(
        child=serializers.SlugField(max_length=MAX_ID),
        required=False,
        max_length=MAX_LAYERS,
        help_text="The layers' ids, lowest first.",
    )
    outcome = serializers.ChoiceField(
        Scene.Outcome.values, required=False, allow_blank=True, allow_null=True
    )

    class Meta:
        model = Scene
        fields = ["title", "outcome", *OF_SCENE, "layers", "layer_order"]

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return attrs | ({"outcome": attrs["outcome"] or ""} if "outcome" in attrs else {})


class SceneChanges(serializers.DictField):
    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict) and len(data) > len(LABELS) + 2 * MAX_OWN_SCENES:
            raise serializers.ValidationError(TOO_MANY_SCENES)
        scenes = super().to_internal_value(data)
        for key, scene in scenes.items():
            try:
                self._check(key, scene)
            except serializers.ValidationError as error:
                raise serializers.ValidationError({key[:60]: error.detail}) from None
        return scenes

    def _check(self, key: str, scene: dict[str, Any] | None) -> None:
        if key not in LABELS:
            check_key(key, {"title": ""})  # whether the game has it is asked later
        elif scene is None:
            raise serializers.ValidationError("Only a scene of the game's own can be removed.")
        else:
            takes = {"layers", "layer_order", *(() if key in ONLY_LAYERS else OF_SCENE)}
            if spare := sorted(scene.keys() - takes):
                message = "This scene has no such setting. Remove it."
                raise serializers.ValidationError({name: [message] for name in spare})


def _question_text(**options: Any) -> serializers.RegexField:
    return serializers.RegexField(
        r"\A[^|\n\r\v\f\x1c-\x1e\x85\u2028\u2029]*\Z",
        max_length=MAX_QUESTION_LENGTH,
        allow_blank=True,
        allow_null=True,
        error_messages={"invalid": "Write this on one line, and without the sign |."},
        **options,
    )


class QuestionWordingSerializer(StrictSerializer):
    id = serializers.SlugField(
        max_length=50, help_text="From the game's own wording: “Your town?” is `your-town`."
    )
    label = _question_text(required=False)  # type: ignore[assignment]
    choices = serializers.ListField(child=_question_text(), required=False, max_length=MAX_CHOICES)

    def validate_label(self, label: str | None) -> str:
        return (label or "").rstrip("* ")  # a star would make the question required


def _items(most: int) -> Items:
    return Items(ItemChangeSerializer(allow_null=True), most, "Give {} items at most.")


class TranslationSerializer(Wording):
    """A game's texts, links, pictures and fonts. Layers and questions merge by id, and items and
    choices by position."""

    refused = OF_WHOLE_GAME

    items = _items(MAX_ITEMS)
    scenes = SceneChanges(child=SceneWordingSerializer(), required=False)
    lead_questions = Items(QuestionWordingSerializer(), MAX_QUESTIONS, "Give {} questions at most.")

    class Meta:
        model = Game
        fields = [*SETTINGS, "words", "lead_questions", "items", "scenes"]


class ChangesSerializer(Partial):
    """What a variant changes: anything but a live setting. `triggers` are replaced whole."""

    refused, refusal = OF_WHOLE_GAME, NOT_VARIED
    refusals = {"preset": "A preset only fills in a game's defaults. Change its settings instead."}

    items = _items(2 * MAX_ITEMS)
    item_order = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=2 * MAX_ITEMS),
        required=False,
        max_length=MAX_ITEMS,
        help_text="The positions of the items to use, from 0. Without it, all are used.",
    )
    scenes = SceneChanges(child=SceneChangeSerializer(allow_null=True), required=False)
    triggers = Items(TriggerSerializer(), MAX_TRIGGERS, "A game can have {} triggers at most.")
    translations = serializers.DictField(
        required=False, help_text="By language, what to lay over the game's translation."
    )

    class Meta:
        model = Game
        fields = [*VARIED_SETTINGS, "items", "item_order", "scenes", "triggers", "translations"]
