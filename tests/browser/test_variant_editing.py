from playwright.sync_api import expect

from builder.games.models import Game
from tests.browser.designing import Studio
from tests.browser.editing import field, notice, open_game, press, section

HEADLINE = "scenes-end_card-headline"


def test_a_marketer_tries_a_variant_and_takes_a_change_back(page, live_server, folder, admin_user):
    open_game(page, live_server, folder.publish())
    with page.expect_event("load"):
        press(page, "Try a variant")
    expect(page.locator(".variant-links [aria-current]")).to_contain_text("Variant B")
    expect(field(page, "slug")).to_have_count(0)

    page.locator(f"[name={HEADLINE}]").fill("Only here")
    page.locator("[name=starting_moves]").fill("33")
    expect(field(page, HEADLINE)).to_contain_text("The game has:")
    page.locator("[data-scene-picker]").select_option("end_card")
    expect(page.frame_locator("iframe:not(.loading)").get_by_text("Only here")).to_be_visible()
    page.get_by_text("2 differences").click()
    with page.expect_event("load"):
        press(page, "Take back Starting Moves")
    expect(page.get_by_text("1 difference")).to_be_visible()
    expect(notice(page)).to_contain_text("follows the game again")
    assert Game.objects.get().variants.get().changes == {
        "scenes": {"end_card": {"headline": "Only here"}}
    }

    section(page, "Triggers")
    press(page, "Add a trigger")
    expect(page.get_by_text("2 differences")).to_be_visible()
    expect(page.locator(".trigger .error")).to_have_count(0)

    studio = Studio(page)
    expect(page.locator(".variant-name")).to_have_text("Variant B")
    studio.scene("End card", "end_card")
    studio.press("Customise")
    studio.press("300×250")
    label = studio.drawn("retry").get_by_text("Play again")
    expect(label).to_be_visible()
    expect(studio.player.locator("html")).to_have_js_property("clientWidth", 300)
    lines = """label => {
        const range = new Range();
        range.selectNodeContents(label);
        return range.getClientRects().length;
    }"""
    assert label.evaluate(lines) == 1
    studio.press("Save")
    expect(notice(page)).to_contain_text("“Variant B” saved")
    assert not Game.objects.get().layers.exists()


def test_a_variant_knows_of_the_shared_entry_limits_and_offers_no_fix_to_them(
    page, live_server, folder, admin_user, settings
):
    settings.PAIRPLAY_SENDS_MAIL = True
    game = folder.draft(lead_form="before_play", entries_per_person=1)
    game.prizes.create(name="Bike", award="draw", quantity=1)
    game.variants.create(key="b", weight=50, changes={"starting_moves": 20})
    open_game(page, live_server, game)
    finding = page.locator("[data-findings] li", has_text="Addresses are not confirmed")
    expect(finding.get_by_role("button", name="Confirm them", exact=True)).to_be_visible()

    page.goto(f"{page.url}?variant=b")
    expect(finding).to_be_visible()
    expect(finding.get_by_role("button", name="Confirm them", exact=True)).to_have_count(0)
    expect(Studio(page).dialog.get_by_role("navigation")).to_contain_text("Limit reached")
