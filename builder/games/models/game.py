from itertools import chain, count

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models

from builder.games.models.brand_settings import BrandSettings
from builder.games.models.play_settings import PlaySettings
from builder.games.models.wording_settings import WordingSettings
from builder.games.presets import PRESETS
from player.models import Campaign


class Game(Campaign, PlaySettings, BrandSettings, WordingSettings):
    """A campaign with its draft. Visitors see none of the draft until it is published."""

    preset = models.CharField(
        max_length=20,
        choices=[(name, preset.title) for name, preset in PRESETS.items()],
        default="classic",
    )
    preview_token = models.CharField(max_length=32, blank=True, db_index=True, editable=False)
    revision = models.PositiveIntegerField(default=0, editable=False)  # counts the saves
    updated_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+"
    )
    updated_at = models.DateTimeField("last saved", auto_now=True)

    class Meta:
        permissions = [("publish_game", "Can publish game")]

    @staticmethod
    def free_slug(wish: str, own_pk: int | None = None) -> str:
        stem = wish[:50].strip("-") or "game"
        others = Campaign.objects.filter(slug__startswith=stem).exclude(pk=own_pk or 0)
        taken = set(others.values_list("slug", flat=True))
        return next(s for s in chain([stem], (f"{stem}-{n}" for n in count(2))) if s not in taken)

    def clean(self) -> None:
        errors = self.column_errors() | self.schedule_errors()
        published = Campaign.objects.filter(pk=self.pk, releases__isnull=False).first()
        if published and published.slug != self.slug:
            errors["slug"] = f"Pages already link to “{published.slug}”, so it has to stay."
        if errors:
            raise ValidationError(errors)


def _names(model: type[models.Model]) -> list[str]:
    return [field.name for field in model._meta.fields if field.editable and not field.primary_key]


LIVE_SETTINGS = _names(Campaign)  # apply on saving
DRAFT_SETTINGS = [name for group in Game.__bases__[1:] for name in _names(group)]  # on publishing
