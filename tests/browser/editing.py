"""What a marketer does in the admin."""

import base64

from django.contrib.auth.models import User
from django.test import Client
from playwright.sync_api import expect

from tests.browser.player.driver import Driver
from tests.folders import COLOURS, picture
from tests.staff import admin_url


def sign_in(page, live_server):
    page.goto(f"{live_server.url}/")
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill("password")
    page.get_by_role("button", name="Log in").click()
    page.wait_for_url(f"{live_server.url}/admin/")


def open_admin(page, live_server, path):
    """Opens a page already signed in, which saves loading two others."""
    client = Client()
    client.force_login(User.objects.get(username="admin"))
    session = {"name": "sessionid", "value": client.session.session_key, "url": live_server.url}
    page.context.add_cookies([session])
    page.goto(live_server.url + path)


def new_game(page, live_server):
    open_admin(page, live_server, "/admin/games/game/add/")
    page.get_by_label("Name").fill("Spring drop")
    page.get_by_role("button", name="Create the game").click(timeout=60_000)
    page.wait_for_url("**/change/")  # until it has loaded: a click returns on its first bytes


def open_game(page, live_server, game, tab="change"):
    open_admin(page, live_server, admin_url(game, tab))


def preview(page):
    return Driver(page.frame_locator("[data-device] iframe:not(.loading)"))


def section(page, title):
    page.get_by_role("tab", name=title).click()


def unfold(page):
    """Shows every section and fold at once, for a test that is not about finding them."""
    page.locator("[data-section]").evaluate_all("all => all.map(each => each.hidden = false)")
    page.locator("#editor details").evaluate_all("folds => folds.map(fold => fold.open = true)")


def own_pictures(page):
    return page.locator("[data-slot][data-filled]:not([data-sample])")


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def dragged(page, files):
    """Gives the DataTransfer of a drag that holds these files, by their names."""
    encoded = [[name, base64.b64encode(content).decode()] for name, content in files.items()]
    return page.evaluate_handle(
        """files => {
            const data = new DataTransfer();
            for (const [name, text] of files) data.items.add(
                new File([Uint8Array.from(atob(text), each => each.charCodeAt(0))], name));
            return data;
        }""",
        encoded,
    )


def drop(page, files):
    page.locator(".dropzone").dispatch_event("drop", {"dataTransfer": dragged(page, files)})


def labels(page):
    return page.locator(".item [name$=label]").evaluate_all("all => all.map(each => each.value)")


def notice(page):
    return page.locator("[data-notices]")


def upload_seven(page):
    for number, (label, colour) in enumerate(COLOURS.items(), 1):
        slot = page.get_by_label(f"Item {number}", exact=True)
        slot.set_input_files(file(f"{label}.png", picture(colour)))
    page.get_by_label("Item Background").set_input_files(file("back.jpg", picture("#222", "JPEG")))
    expect(own_pictures(page)).to_have_count(7, timeout=30_000)


def field(page, name):
    return page.locator(f'[data-field="{name}"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    page.wait_for_load_state()


def save_and_publish(page):
    """Waits for the save, and then for the page that answers the publish."""
    with page.expect_event("load"):
        press(page, "Save and publish")
