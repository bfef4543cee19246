"""Everything that a visitor sees or hears, outside the scenes' own text."""

from collections.abc import Mapping

from player.languages import translate
from player.page.words import (
    abilities,
    codes,
    core,
    entries,
    entry_mail,
    kiosk,
    layers,
    leaderboard,
    leads,
    levels,
    prize_mail,
    prizes,
    screen,
    sound,
)

WORDS = {
    key: word
    for group in (
        core,
        abilities,
        levels,
        leaderboard,
        screen,
        sound,
        leads,
        codes,
        prizes,
        entries,
        kiosk,
        layers,
        entry_mail,
        prize_mail,
    )
    for key, word in group.WORDS.items()
}


def wording(key: str, own: Mapping[str, str], language: str) -> str:
    """Gives a word as the marketer has it in `own`, or else as the language's catalogue does."""
    return own.get(key) or translate(WORDS[key].default, language)
