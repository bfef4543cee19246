from player.page.words.word import Word

_LIMIT = {
    "day_headline": ("That’s all for today", "headline, when they can come back"),
    "day_text": ("You can play again {when}.", "text, when they can come back"),
    "headline": ("You’ve already entered", "headline, when they cannot"),
    "text": ("Thank you for playing.", "text, when they cannot"),
    "rounds": ("No rounds left", "headline or note, after an entry’s last round"),
}
_CONFIRMING = {
    "headline": ("Check your email", "headline"),
    "text": ("Enter the code that we sent to {email}", "text"),
    "code": ("Code", "the code’s field"),
    "again": ("Send a new code", "button that mails it again"),
    "sent": ("A new code is on its way.", "once it is mailed again"),
    "wrong_code": ("That code isn’t right.", "when the code is wrong"),
    "dead_code": ("That code no longer works. Ask for a new one.", "when it has expired"),
}
WORDS = {
    **{
        f"limit_{key}": Word(default, f"Limit reached: {label}", "limit")
        for key, (default, label) in _LIMIT.items()
    },
    "rounds_left": Word("Rounds left: {rounds}", "After a round, when they are limited", "rounds"),
    "rounds_tomorrow": Word(
        "Come back tomorrow.", "After the last round of the day’s one entry", "rounds"
    ),
    "lead_disposable": Word(
        "Use a permanent email address.", "Lead form: when the email is disposable", "entries"
    ),
    "lead_too_many_mails": Word(
        "Too many tries. Try again later.", "Lead form: when too many codes are asked", "confirming"
    ),
    **{
        f"confirm_{key}": Word(default, f"Confirming the email: {label}", "confirming")
        for key, (default, label) in _CONFIRMING.items()
    },
}
