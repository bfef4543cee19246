from player.document import Item

SYMBOLS: list[Item] = []
