"""Makes and revokes a game's kiosk link. Both are harmless when repeated."""

import secrets

from django.contrib.auth.models import User
from django.db import transaction

from builder.accounts.activity import record
from builder.games.models import Game
from player.models import Campaign, live_cache


@transaction.atomic
def make_link(game: Game, user: User) -> bool:
    """Says whether the link is new. Either way, `game` then holds its secret."""
    without = Campaign.objects.filter(pk=game.pk, kiosk_secret="")
    if is_new := bool(without.update(kiosk_secret=secrets.token_urlsafe(18))):
        record(user, game.workspace, "link", "Made a kiosk link.", game)
        live_cache.forget()
    game.refresh_from_db(fields=["kiosk_secret"])
    return is_new


@transaction.atomic
def revoke_link(game: Game, user: User, secret: str | None = None) -> bool:
    """Says whether a link was revoked. Given a secret, it spares a link that is newer."""
    linked = Campaign.objects.filter(pk=game.pk).exclude(kiosk_secret="")
    doomed = linked if secret is None else linked.filter(kiosk_secret=secret)
    if is_revoked := bool(doomed.update(kiosk_secret="")):
        record(user, game.workspace, "link", "Revoked the kiosk link.", game)
        live_cache.forget()
    return is_revoked
