"""Differences in a game's settings and wording."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.formats import date_format

from builder.games.changes.change import Change, Part, Value, label_of, value_of, words
from builder.games.models import Game
from builder.games.models.game import DRAFT_FIELDS, LIVE_SETTINGS
from builder.games.restoring.lists import AS_TYPED
from player.page.words import WORDS

WHEN_EMPTY = {
    "starting_moves": "unlimited",
    "allowed_sites": "any site",
    "keep_leads_for": "never",
    "codes_per_day": "no cap",
    "codes_per_address": "no limit",
    "entries_per_person": "no limit",
    "rounds_per_entry": "no limit",
}


def setting_changes(old: Part, new: Part) -> Iterator[Change]:
    for field in DRAFT_FIELDS:
        if field.name != "words" and old.get(field.name) != new.get(field.name):
            before, after = (_value(field, side.get(field.name)) for side in (old, new))
            if before != after:
                yield Change("Settings", label_of(field), before, after)
    for key, word in WORDS.items():
        was, now = (side["words"].get(key) or word.default for side in (old, new))
        if was != now:
            yield Change("Wording", word.label, words(was), words(now))


def live_changes(old: Game, new: Game) -> list[Change]:
    """Lists differences in the settings that apply on saving, without publishing."""
    changed = (name for name in LIVE_SETTINGS if getattr(old, name) != getattr(new, name))
    return [
        Change("Live settings", label_of(field), _live_value(field, old), _live_value(field, new))
        for field in map(Game._meta.get_field, changed)
    ]


def _value(field: Any, value: Any) -> Value | None:
    if value and field.name in AS_TYPED:
        return Value(AS_TYPED[field.name](value))
    return value_of(field, value) or words(WHEN_EMPTY.get(field.name))


def _live_value(field: Any, game: Game) -> Value | None:
    value = getattr(game, field.name)
    if isinstance(value, datetime):
        return Value(date_format(value.astimezone(ZoneInfo(game.time_zone)), "DATETIME_FORMAT"))
    return _value(field, value)
