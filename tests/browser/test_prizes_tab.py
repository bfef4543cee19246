from playwright.sync_api import expect

from tests.browser.editing import open_admin
from tests.folders import picture
from tests.player.prizes.claims import claim, winner
from tests.staff import admin_url


def test_a_marketer_adds_a_prize_and_hands_it_over(page, live_server, admin_user, folder):
    game = folder.publish(lead_form="before_reward")
    open_admin(page, live_server, admin_url(game, "prizes"))
    page.get_by_role("link", name="Add a prize").click()
    page.get_by_label("Name", exact=True).fill("Travel mug")
    page.get_by_role("radio", name="At secret moments").check()
    expect(page.get_by_label("Moments fall from")).to_be_visible()
    page.get_by_role("radio", name="To every win").check()
    expect(page.get_by_label("Moments fall from")).to_be_hidden()
    page.get_by_label("Stock", exact=True).fill("20")
    mug = {"name": "mug.png", "mimeType": "image/png", "buffer": picture("teal")}
    page.get_by_label("Picture").set_input_files(mug)
    page.get_by_role("button", name="Add the prize").dblclick()
    expect(page.locator(".tier img")).to_have_js_property("naturalWidth", 160)

    reference = claim(winner(game, "kim@example.com"))["reference"]
    page.reload()
    expect(page.locator(".tier")).to_contain_text(["19 of 20"])
    page.get_by_role("link", name="See the winners").click()
    page.get_by_label("Name, email, code or reference").fill(reference.lower())
    page.get_by_role("button", name="Find").click()
    page.wait_for_url("**/?found=*")
    page.get_by_role("button", name="Hand over").click()
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
