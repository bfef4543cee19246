"""Everything that a visitor sees or hears, outside the scenes' own text."""

from player.words import abilities, core, leaderboard, levels, sound

WORDS = core.WORDS | abilities.WORDS | levels.WORDS | leaderboard.WORDS | sound.WORDS
