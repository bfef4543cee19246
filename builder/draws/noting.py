from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User

from builder.accounts.activity import Kind, record
from builder.games.models import Game


def note(user: User, game: Game, summary: str) -> None:
    """Notes a step of a draw in the workspace's activity, and in the game's history."""
    record(user, game.workspace, Kind.PRIZES, summary, game)
    LogEntry.objects.log_actions(user.pk, [game], CHANGE, summary)
