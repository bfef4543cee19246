"""Draws the looks' thumbnails and the picture in docs/marketers/studio.md, with the real player.

It is no test, and runs only when it is named: ./run test tests/browser/look_pictures.py
"""

from html import escape
from io import BytesIO

from django.conf import settings
from PIL import Image

from builder.demo.install import install_demo
from builder.games.drafts import Draft
from builder.games.looks.catalogue import looks
from builder.games.models import Game
from builder.tabs.editor.preview import preview_page
from tests.builder.games.test_looks import dressed

THUMBNAILS = settings.ROOT / "builder/games/static/games/looks"


def frame(slug, look, width, height):
    draft = Draft.of(Game.objects.get(slug=slug))
    draft.layers, draft.triggers = {}, []
    html = escape(preview_page(dressed(draft, look), "end_card").html)
    return f'<iframe width="{width}" height="{height}" style="border:0" srcdoc="{html}"></iframe>'


def draw(page, frames, columns, path, width):
    grid = f"display:inline-grid;grid-template-columns:repeat({columns},auto);gap:16px"
    page.set_content(f'<div style="{grid}">{"".join(frames)}</div>')
    picture = Image.open(BytesIO(page.locator("div").screenshot(animations="disabled")))
    picture.thumbnail((width, width))
    picture.save(path, quality=82)


def test_draw(page, live_server):
    install_demo()
    page.set_viewport_size({"width": 2500, "height": 1500})
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{live_server.url}/demo/?game=studio")
    for look in looks():
        draw(page, [frame("demo-studio", look, 720, 480)], 1, THUMBNAILS / f"{look.key}.webp", 480)
    phones = [frame(slug, look, 390, 720) for slug in ("demo-studio", "demo") for look in looks()]
    draw(page, phones, len(looks()), settings.ROOT / "docs/images/looks.webp", 1600)
