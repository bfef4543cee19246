from pathlib import Path

from builder.games.files.folders import GameFolder
from builder.games.files.importing import import_game
from builder.games.models import Game

ART = Path(__file__).parent / "art"


def install_demo() -> None:
    if not Game.objects.filter(slug="demo").exists():
        import_game(GameFolder.at(ART), publish=True)
