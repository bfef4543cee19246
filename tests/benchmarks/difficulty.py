"""Time of the difficulty simulation and of the checks, with nothing cached."""

import os
import time

import django

GAMES = [(6, 10), (12, 10), (12, None), (100, 999), (100, None)]


def timed(function, argument):
    """The answer, and the CPU time in milliseconds."""
    start = time.process_time()
    return function(argument), (time.process_time() - start) * 1000


def main():
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
    django.setup()
    from builder.games.checks import check
    from builder.games.difficulty import simulate
    from builder.games.drafts import Draft
    from builder.games.freezing import freeze
    from builder.games.models import Item

    for tiles, moves in GAMES:
        draft = Draft.from_preset("classic")
        draft.game.tiles, draft.game.starting_moves = tiles, moves
        draft.items = [Item(text=str(number)) for number in range(tiles // 2)]
        checking = min(timed(check, draft)[1] for _ in range(5))
        difficulty, simulating = timed(simulate, freeze(draft))
        print(
            f"  {tiles:3} tiles, {moves or 'unlimited':>9} moves: checks {checking:4.1f} ms, "
            f"simulation {simulating:4.0f} ms for {difficulty.rounds} rounds, "
            f"80% win with {difficulty.moves_for(0.8)} moves"
        )
