from typing import TypedDict

from django.core.files.storage import default_storage

from player.models import Prize


class Picture(TypedDict):
    url: str
    width: int
    height: int


class Shown(TypedDict):
    name: str
    text: str
    picture: Picture | None


def shown(prize: Prize, language: str) -> Shown:
    """Gives a prize as a visitor sees it. What is not translated stays as it was written."""
    translated, image = prize.translations.get(language, {}), prize.picture
    return {
        "name": translated.get("name") or prize.name,
        "text": translated.get("text") or prize.text,
        "picture": image
        and Picture(
            url=default_storage.url(image["file"]), width=image["width"], height=image["height"]
        ),
    }
