from typing import Any

from builder.games.files.exporting import export_game
from builder.games.management.game_file_command import GameFileCommand
from builder.games.models import Game


class Command(GameFileCommand):
    help = "Writes a game's draft and pictures as a zip that import_game reads."

    def content(self, game: Game, **options: Any) -> bytes:
        return export_game(game)
