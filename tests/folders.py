"""Game files, made as a user would make them."""

import io
import json

from django.core.management import call_command
from PIL import Image, ImageDraw
from pillow_heif import register_heif_opener

from builder.games.models import Game

register_heif_opener()

COLOURS = {
    "Red": "#d62828",
    "Green": "#2a9d4f",
    "Blue": "#1d5fd1",
    "Amber": "#f4a300",
    "Violet": "#7b2cbf",
    "Teal": "#0a9396",
}


def picture(colour, format="PNG", size=(160, 160)):
    image = Image.new("RGB", size, "white")
    ImageDraw.Draw(image).ellipse((10, 10, size[0] - 10, size[1] - 10), fill=colour)
    buffer = io.BytesIO()
    image.save(buffer, format)
    return buffer.getvalue()


class Folder:
    def __init__(self, path):
        self.path = path
        path.mkdir()
        for name, colour in {**COLOURS, "Back": "#222222"}.items():
            (path / f"{name.lower()}.png").write_bytes(picture(colour))

    def write(self, item_count=3, **settings):
        items = [{"image": f"{name.lower()}.png", "label": name} for name in COLOURS]
        game = {
            "format": 1,
            "name": "Spring drop",
            "slug": "spring-drop",
            "items": items[:item_count],
            "item_background": "back.png",
            "cta_url": "https://example.com/shop",
        }
        (self.path / "game.json").write_text(json.dumps(game | settings))
        return self.path

    def draft(self, *flags, **settings):
        call_command("import_game", self.write(**settings), *flags, stdout=io.StringIO())
        return Game.objects.get(slug=settings.get("slug", "spring-drop"))

    def publish(self, **settings):
        return self.draft("--publish", **settings)
