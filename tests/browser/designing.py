"""What a designer does in the studio."""

import json

from playwright.sync_api import expect

from tests.browser.editing import dragged


class Studio:
    def __init__(self, page):
        self.page = page
        page.get_by_role("button", name="Design", exact=True).click()
        self.dialog = page.get_by_role("dialog", name="Studio")
        self.inspector = self.dialog.get_by_role("group", name="Inspector")
        self.player = page.frame_locator("[data-device] iframe:not(.loading)")

    def press(self, name):
        self.dialog.get_by_role("button", name=name, exact=True).click()

    def field(self, label):
        return self.inspector.get_by_label(label, exact=True).and_(
            self.page.locator("input, select, textarea")
        )

    def scene(self, name, key):
        self.dialog.get_by_role("navigation").get_by_role("button", name=name).click()
        expect(self.player.locator(f"main[data-scene={key}]")).to_be_visible()

    def layers(self, scene):
        """Gives a scene's layers by id, as the editor would save them."""
        design = json.loads(self.page.locator("[name=design]").input_value())
        return {layer["id"]: layer for layer in design[scene]["layers"]}

    def drawn(self, id):
        return self.player.locator(f"[data-layer={id}]")

    def outline(self, id):
        return self.dialog.locator(f"[data-outline={id}]")

    def drop(self, name, content, x, y):
        event = {"dataTransfer": dragged(self.page, {name: content}), "clientX": x, "clientY": y}
        self.dialog.get_by_role("application").dispatch_event("drop", event)

    def drag(self, locator, across, down):
        box = locator.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + across, y + down, steps=4)
        self.page.mouse.up()
