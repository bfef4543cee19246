from player.page.words.word import Word

WORDS = {
    "screen_scan": Word("Scan to play", "Big screen: beside the QR code", "screen"),
    "screen_no_board": Word(
        "This game has no leaderboard.", "Big screen: when there is none to show", "screen"
    ),
}
