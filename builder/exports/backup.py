from player.document import Document


def backup_picture(document: Document, width: int, height: int) -> bytes:
    raise NotImplementedError
