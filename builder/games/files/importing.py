"""A game file becomes a saved draft."""

import json
from typing import Any

from django.db import transaction
from django.utils.text import slugify

from builder.assets import Refused
from builder.assets.models import Picture
from builder.assets.pictures import MAX_BYTES, add_picture
from builder.games import publishing
from builder.games.drafts import Draft
from builder.games.files.folders import GameFolder
from builder.games.files.schema import GameSerializer, sentences
from builder.games.models import Game

MAX_JSON_BYTES = 1_000_000


class FolderAssets:
    """Uploads each file that game.json names, once."""

    def __init__(self, folder: GameFolder) -> None:
        self.folder = folder
        self.found: dict[str, Picture] = {}

    def find(self, model: type[Picture], name: str) -> Picture:
        if name not in self.found:
            content = self.folder.read(name, MAX_BYTES)
            try:
                self.found[name] = add_picture(content, name)
            except Refused as refusal:
                raise Refused(f"“{name}”: {refusal}") from None
        return self.found[name]


def import_game(folder: GameFolder, *, publish: bool = False) -> Game:
    """Raises Refused or NotPublishable, and then has changed no game."""
    draft = read_draft(folder)
    with transaction.atomic():
        game = draft.save()
        if publish:
            publishing.publish(game)
    return game


def read_draft(folder: GameFolder) -> Draft:
    """The draft in the folder, unsaved. A known slug makes it that game's."""
    data = _parse(folder.read("game.json", MAX_JSON_BYTES))
    slug = str(data.get("slug") or slugify(str(data.get("name"))))
    known = Game.objects.filter(slug=slug[:60]).first() if slug.isprintable() else None
    serializer = GameSerializer(known, data=data, context={"assets": FolderAssets(folder)})
    if not serializer.is_valid():
        raise Refused("\n".join(sentences(serializer.errors)))
    draft: Draft = serializer.validated_data
    return draft


def _parse(content: bytes) -> dict[str, Any]:
    try:
        data = json.loads(content, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise Refused("game.json is not Unicode text. Save it again as UTF-8.") from None
    except json.JSONDecodeError as error:
        raise Refused(
            f"game.json is not valid JSON at line {error.lineno}, column {error.colno}. "
            "Look just before it for a missing or extra comma, quote or bracket."
        ) from None
    except (RecursionError, ValueError):
        raise Refused("game.json has too deep a nesting or too long a number. Remove it.") from None
    if not isinstance(data, dict):
        raise Refused('game.json must hold one object, like {"name": "Spring drop"}.')
    return data


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for name, value in pairs:
        if name in result and result[name] != value:
            raise Refused(f"game.json gives “{name}” twice, with different values. Keep one.")
        result[name] = value
    return result
