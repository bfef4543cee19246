from hashlib import sha256

from playwright.sync_api import expect

from builder.accounts.roles import create_groups
from builder.games.models import Game
from tests.builder.draws.entrants import add_prize, enter
from tests.staff import admin_url, member_of


def test_a_marketer_draws_vets_awards_and_hands_over_the_record(page, live_server, release):
    game = Game.objects.get()
    add_prize(game, "Weekend in Lisbon", 1, min_score=90)
    add_prize(game, "Coffee for a year", 2)
    enter(game, "ada", "bo.lindqvist", "cyrus", "dinah", "edu", "farah", "gil", wins=True)
    create_groups()
    session = member_of("Publisher", "Lead manager").cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    page.goto(live_server.url + admin_url(game, "prizes"))
    page.get_by_role("link", name="Make the draw").click()
    expect(page.get_by_text("The game has not ended.")).to_be_visible()
    page.get_by_label("Reserves for each prize").fill("2")
    page.get_by_role("button", name="Draw now").click()

    page.get_by_role("link", name="Disqualify").first.click()
    page.get_by_label("Reason").fill("Works for <b>the promoter</b>")
    page.get_by_role("button", name="Disqualify").click()
    expect(page.get_by_text("Moved up from reserve 1")).to_be_visible()
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("button", name="Award 3 prizes").click()
    expect(page.get_by_text("3 prizes are awarded.")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the ticket list").click()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open the record").click()
    record = opened.value.locator("main")
    expect(record).to_contain_text(sha256(download.value.path().read_bytes()).hexdigest())
    expect(record).to_contain_text(f"sha256sum {download.value.suggested_filename}")
    expect(record).to_contain_text("Works for <b>the promoter</b>")
    expect(record).not_to_contain_text("example.com")
