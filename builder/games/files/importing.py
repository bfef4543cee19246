"""A game file becomes a saved draft."""

import json
from typing import Any

from django.contrib.auth.models import User

from builder.accounts.models import Workspace
from builder.assets import MAX_BYTES, Refused
from builder.assets.uploads import Asset, add_upload
from builder.games import publishing
from builder.games.drafts import Draft
from builder.games.files.folders import GameFolder
from builder.games.files.placing import place
from builder.games.files.prizes import FilePrizesSerializer
from builder.games.files.schema import GameSerializer
from builder.games.files.strict import sentences
from builder.games.models import Game
from builder.games.prize_tiers import takes_prizes
from player.guards.json_depth import is_deeper_than

MAX_JSON_BYTES = 1_000_000
MAX_DEPTH = 12  # a layer in a variant's translation has 10 levels


class FolderAssets:
    """Uploads each file that game.json names, once."""

    def __init__(self, folder: GameFolder, workspace: Workspace | None = None) -> None:
        self.folder, self.workspace = folder, workspace
        self.found: dict[tuple[type[Asset], str], Asset] = {}

    def expect(self, names: list[str]) -> None:
        """Does nothing, since each file has to be read by itself."""

    def find(self, kind: type[Asset], name: str) -> Asset:
        if (kind, name) not in self.found:
            content = self.folder.read(name, MAX_BYTES)
            try:
                self.found[kind, name] = add_upload(kind, content, name, self.workspace)
            except Refused as refusal:
                raise Refused(f"“{name}”: {refusal}") from None
        return self.found[kind, name]


def import_game(
    folder: GameFolder, *, publish: bool = False, workspace: Workspace | None = None
) -> Game:
    """Saves the folder's game. If it raises Refused or NotPublishable, no game has changed."""
    return save_imported(read_draft(folder, workspace=workspace), publish)


def save_imported(draft: Draft, publish: bool) -> Game:
    if publish:
        return publishing.save_and_publish(draft, publishing.approved(draft))
    return draft.save()


def read_draft(
    folder: GameFolder,
    user: User | None = None,
    replace: bool = True,
    workspace: Workspace | None = None,
) -> Draft:
    """Reads a draft without saving it. With `replace`, a known slug makes it that game's draft."""
    data = _parse(folder.read("game.json", MAX_JSON_BYTES))
    known, workspace = place(data, user, replace, workspace)
    context = {"assets": FolderAssets(folder, workspace), "user": user}
    listed = {"prizes": data.pop("prizes")} if "prizes" in data else {}
    prizes = FilePrizesSerializer(data=listed, context=context)
    serializer = GameSerializer(known, data=data, context=context)
    if faults := [each.errors for each in (serializer, prizes) if not each.is_valid()]:
        raise Refused("\n".join(line for errors in faults for line in sentences(errors)))
    draft: Draft = serializer.validated_data
    draft.game.workspace = workspace
    draft.prizes = prizes.validated_data.get("prizes")
    return draft


def note_on_prizes(draft: Draft) -> str:
    """Tells the person who imports a file that its prizes will be passed over, if they will."""
    if draft.prizes and not takes_prizes(draft.game):
        return "The file’s prizes are left out, as the game has been published. Use its Prizes tab."
    return ""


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
    if is_deeper_than(MAX_DEPTH, data):
        raise Refused(f"game.json has too deep a nesting, over {MAX_DEPTH} levels. Remove it.")
    return data


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for name, value in pairs:
        if name in result and result[name] != value:
            shown = name.encode(errors="replace").decode()  # JSON can spell a lone surrogate
            raise Refused(f"game.json gives “{shown}” twice, with different values. Keep one.")
        result[name] = value
    return result
