"""What a marketer does in the admin."""

from playwright.sync_api import expect

from tests.folders import COLOURS, picture


def sign_in(page, live_server, username="admin"):
    page.goto(f"{live_server.url}/")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill("password")
    page.get_by_role("button", name="Log in").click()
    page.wait_for_url(f"{live_server.url}/admin/")


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def upload_seven(page):
    for number, (label, colour) in enumerate(COLOURS.items(), 1):
        slot = page.get_by_label(f"Item {number}", exact=True)
        slot.set_input_files(file(f"{label}.png", picture(colour)))
        page.locator(".item").nth(number - 1).get_by_label("Label").fill(label)
    page.get_by_label("Item Background").set_input_files(file("back.jpg", picture("#222", "JPEG")))
    expect(page.locator("[data-slot][data-filled]")).to_have_count(7, timeout=30_000)


def field(page, name):
    return page.locator(f'[data-field="{name}"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
