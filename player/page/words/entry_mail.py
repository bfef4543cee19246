from player.page.words.word import Word

_WORDS = {
    "subject": ("Confirm your email address", "its subject"),
    "text": ("Type this code in the game to confirm your entry:", "above the code"),
    "note": (
        "The code works for 15 minutes. If you did not ask for it, you can ignore this email.",
        "below the code",
    ),
}
WORDS = {
    f"entry_mail_{key}": Word(default, f"Confirmation mail: {label}", "entry_mail")
    for key, (default, label) in _WORDS.items()
}
