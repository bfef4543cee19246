"""A draft becomes a game file. Endpoints and their secrets stay behind."""

import json
from pathlib import PurePosixPath
from typing import Any

from django.utils.text import slugify

from builder.admin_kit.zips import zipped
from builder.assets.models import Holding
from builder.assets.uploads import Asset
from builder.games.drafts import Draft
from builder.games.files.editions import OVERLAYS
from builder.games.files.importing import MAX_JSON_BYTES
from builder.games.files.prizes import PrizeTermsSerializer
from builder.games.files.schema import GameSerializer
from builder.games.models import Game
from builder.games.models.edition_settings import EDITION_SETTINGS
from builder.games.prize_tiers import copies_of, prizes_of
from builder.games.uploads import upload_ids
from player.guards.damage import read_intact


class NamedAssets:
    """Gives each upload a readable file name, and remembers where its content is."""

    def __init__(self, own_names: dict[str, str] | None = None) -> None:
        self.own_names = own_names or {}  # by id, as the game's workspace calls them
        self.files: dict[str, str] = {}

    def name(self, asset: Asset) -> str:
        stored = PurePosixPath(asset.master_file)
        tail = f"-{stored.stem[:8]}"
        own = PurePosixPath(self.own_names.get(asset.pk, ""))
        stem = slugify(own.stem).removesuffix(tail)[:40] or "file"
        name = f"{stem}{tail}{stored.suffix}"
        self.files[name] = str(stored)
        return name


def export_game(game: Game) -> bytes:
    held = Holding.objects.filter(workspace=game.workspace, upload__in=upload_ids(Draft.of(game)))
    assets = NamedAssets(dict(held.values_list("upload", "name")))
    data = GameSerializer(game, context={"assets": assets}).data
    _drop_unused_design(data)
    if prizes := copies_of(prizes_of(game)):
        data["prizes"] = PrizeTermsSerializer(prizes, many=True, context={"assets": assets}).data
    files = {"game.json": _written(data)}
    for name, stored in assets.files.items():
        files[name] = read_intact(stored)
    return zipped(files)


def _drop_unused_design(data: dict[str, Any]) -> None:
    """Keeps a plain game's file plain, so that a Pairplay with no studio reads it too."""
    for part in [data, *data["scenes"].values(), *data["triggers"]]:
        for name in ("heading_font", "layers", "actions", "only_if", *OVERLAYS):
            if not part.get(name):
                part.pop(name, None)
    for name in EDITION_SETTINGS:
        if data[name] == getattr(Game(), name):
            del data[name]


def _written(data: dict[str, Any]) -> bytes:
    """Indents the JSON, unless that would make it too large to import."""
    indented = json.dumps(data, indent=2, ensure_ascii=False).encode()
    if len(indented) <= MAX_JSON_BYTES:
        return indented
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()
