from player.page.words.word import Word

_WORDS = {
    "title": ("Your prize", "its title"),
    "code": ("Your code", "title of its code"),
    "reference": ("Your reference", "title of what a winner shows to staff, if it has no code"),
    "copy": ("Copy", "button that copies its code"),
    "copied": ("Copied", "that button, once pressed"),
    "waiting": ("Checking for a prize…", "while the server is asked"),
    "offline": ("No connection. Still trying…", "when the server cannot be reached"),
    "retry": ("Try again", "button that asks the server again"),
    "thanks": ("Thank you for playing.", "in place of a headline that names a prize, with none"),
    "none": ("No instant prize this time.", "when none was won"),
    "low_score": ("A higher score could win a prize.", "when the score is too low"),
    "no_entry": ("Prizes are for players who enter.", "when the form was skipped"),
    "too_fast": ("That was too fast to earn a prize.", "when the round was too fast"),
    "closed": ("This offer has ended.", "when the game is withdrawn or has ended"),
    "mailed": ("We’ll email it to you too.", "when the winner gets a mail"),
    "will_mail": ("If you win a prize, we’ll email you.", "at a kiosk with no connection"),
    "draw": ("You’re in the prize draw!", "when the entry is a ticket in a draw"),
}
WORDS = {
    f"prize_{key}": Word(default, f"Prize: {label}", "prizes")
    for key, (default, label) in _WORDS.items()
} | {
    "prize_queued": Word(
        "No connection. Your result is saved. Ask our staff about prizes.",
        "Kiosk: in place of a prize or a code, when it has no connection",
        "kiosk",
    )
}
