"""Lists a game's uploads, so that they follow it to another workspace."""

from collections.abc import Iterable

from builder.accounts.models import Workspace
from builder.assets.holdings import copy_holdings
from builder.games.drafts import Draft
from builder.games.models import Game
from builder.games.overlays.uploads import KINDS, upload_places
from builder.games.prize_tiers import prizes_of, upload_of


def take_uploads_along(game: Game, sources: Iterable[Workspace]) -> None:
    """Lets a saved game's workspace use the uploads that the game brought from the sources."""
    copy_holdings(upload_ids(Draft.of(game)), sources, game.workspace)


def upload_ids(draft: Draft) -> set[str]:
    layers = [layer for layers in draft.layers.values() for layer in layers]
    parts = [draft.game, *draft.items, *draft.scenes.values(), *layers]
    ids = {getattr(part, f"{name}_id", None) for part in parts for name in KINDS}
    ids.update(map(upload_of, prizes_of(draft.game)))
    overlays = [each.changes for each in draft.translations.values()]
    for changes in overlays + [each.changes for each in draft.variants]:
        ids.update(part[name] for part, name in upload_places(changes))
    return set(filter(None, ids))
