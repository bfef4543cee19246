from player.page.words.word import Word

PART = "prize_mail"  # no page has this part, so no page carries these words

WORDS = {
    "prize_mail_subject": Word("You won: {prize}", "Winner’s mail: its subject", PART),
    "prize_mail_heading": Word("Congratulations, you won!", "Winner’s mail: its heading", PART),
    "prize_mail_reference": Word("Your reference", "Winner’s mail: above the reference", PART),
    "prize_mail_keep": Word(
        "Keep this email. You may need it to claim your prize.",
        "Winner’s mail: its last line",
        PART,
    ),
}
