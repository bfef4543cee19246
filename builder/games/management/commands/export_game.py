from typing import Any

from builder.games.files.exporting import export_game
from builder.games.management.export_command import ExportCommand
from builder.games.models import Game


class Command(ExportCommand):
    help = "Writes a game's draft and pictures as a zip that import_game reads."

    def content(self, game: Game, **options: Any) -> bytes:
        return export_game(game)
