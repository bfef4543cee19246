from player.words.word import Word

WORDS: dict[str, Word] = {}
