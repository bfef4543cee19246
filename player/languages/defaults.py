"""The English texts that we write into a new game, each with a note for translators.

A stored game holds them as plain text, and is translated by recognising them. So when a preset's
wording changes, its old wording stays here for the games that still have it.
"""

SCENE_TEXTS = {
    "Find the pairs": "Intro: headline",
    "Turn two cards at a time, and match them all.": "Intro: text",
    "Look closely": "Intro: headline, when the cards show before play",
    "The cards show once. Remember them.": "Intro: text, when the cards show before play",
    "Play": "Intro: button that starts the game",
    "You found them all!": "After a win: headline. “Them” are the pairs",
    "Cleared!": "After a win: headline, when a level is completed",
    "You won!": "After a win: headline",
    "You scored {score}.": "After a win: text. {score} is a number of points",
    "Shop now": "After a win: button that opens the brand’s shop",
    "So close!": "After a loss: headline",
    "Too many misses": "After a loss: headline, when too many pairs were wrong",
    "Out of points": "After a loss: headline, when the score has dropped to 0",
    "Shuffle the cards and have another go.": "After a loss: text",
    "Try again": "After a loss: button",
    "Coming soon": "Before the game opens: headline",
    "This game opens shortly. Come back then.": "Before the game opens: text",
    "This game has ended": "After the game has closed: headline",
    "Thank you for playing.": "After the game has closed: text",
}
# The words that a look, or customising a scene, copies into a layer. player/page/words has notes.
LAYER_WORDS = {
    "Play again", "Next level", "Back", "Continue",
    "Score", "Moves", "Matches", "Errors", "Time", "Level",
}  # fmt: skip
SETTING_TEXTS = {
    "I accept the terms.": "Lead form: consent box that must be ticked",
    "Send me news and offers by email.": "Lead form: optional consent box for marketing",
    "Sorry, we have no code for you this time.": "When a winner gets no discount code",
}
SETTINGS = ("lead_terms_text", "lead_marketing_text", "code_fallback")

DEFAULT_TITLE = "Memory game"
UNAVAILABLE = ("This game isn’t available", "It may have ended, or not begun yet.")
EXPIRED_PREVIEW = ("This preview link no longer works", "Ask its sender for a new one.")
REVOKED_KIOSK = ("This kiosk link no longer works", "Ask its sender for a new one.")
NOTICES = {
    DEFAULT_TITLE: "The title of a game that has no other: the card game of finding pairs",
    UNAVAILABLE[0]: "In place of a game that is not published: headline",
    UNAVAILABLE[1]: "In place of a game that is not published: text",
    EXPIRED_PREVIEW[0]: "In place of a draft whose link has expired: headline",
    EXPIRED_PREVIEW[1]: "In place of a draft whose link has expired: text",
    REVOKED_KIOSK[0]: "In place of a game on a tablet at an event, once its link is revoked",
}


def is_ours(text: str) -> bool:
    """Says whether a scene's, a layer's or a setting's text is still as we wrote it.

    Such a text needs no translating into a built-in language.
    """
    return text in SCENE_TEXTS or text in LAYER_WORDS or text in SETTING_TEXTS
