from player.words.word import Word

WORDS = {"mute": Word("Mute", "Mute button", "sound")}
