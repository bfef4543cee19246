"""Adds and removes a game's languages. Doing either twice does no harm."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction

from builder.games.drafts import Draft
from builder.games.models import Game, Translation
from builder.games.models.overlay import MAX_TRANSLATIONS
from builder.games.publishing import locked
from player.languages import name_of
from player.rewards.stock import locked_stock


@contextmanager
def locked_draft(game: Game) -> Iterator[Draft]:
    """Gives the latest draft, and makes other saves wait, so that a save of it is not overtaken."""
    with transaction.atomic():
        if game.has_prizes:  # their texts may be saved too, and a win locks the stock first
            locked_stock(game)
        yield Draft.of(locked(game))


def add_language(game: Game, language: str, by: User) -> bool:
    """Adds a language, and says whether it is new."""
    with locked_draft(game) as draft:
        if language in draft.translations:
            return False
        if language.lower() == draft.game.language.lower():
            raise ValidationError(f"{name_of(language)} is the game’s own language already.")
        if len(draft.translations) >= MAX_TRANSLATIONS:
            raise ValidationError(
                f"A game can have {MAX_TRANSLATIONS} translations. Remove one first."
            )
        draft.translations[language] = Translation(language=language)
        draft.save(by)
    return True


def remove_language(game: Game, language: str, by: User) -> None:
    """Removes a language from the game and from its variants."""
    with locked_draft(game) as draft:
        if draft.translations.pop(language, None):
            for variant in draft.variants:
                variant.changes.get("translations", {}).pop(language, None)
            draft.save(by)
