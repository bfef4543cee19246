import re

from playwright.sync_api import expect

from builder.games.models import Game
from player.models import Play
from tests.browser.editing import (
    drop,
    field,
    file,
    labels,
    new_game,
    open_game,
    own_pictures,
    press,
    preview,
    save_and_publish,
    unfold,
)
from tests.browser.player.driver import Driver
from tests.folders import picture

STAR = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 9 4 0 9 9z"/></svg>'


def test_one_drop_of_seven_mixed_files_takes_a_new_game_live(page, live_server, admin_user):
    new_game(page, live_server)
    expect(preview(page).cards()).to_have_count(6)
    drop(
        page,
        {
            "01_red-shoe.JPG": picture("red", "JPEG"),
            "02 cap.heic": picture("green", "HEIF"),
            "03-bag.avif": picture("blue", "AVIF"),
            "04-scarf.tif": picture("orange", "TIFF"),
            "05-tent.svg": STAR,
            "06-ball@2x.webp": picture("purple", "WEBP"),
            "pattern.gif": picture("black", "GIF"),
        },
    )
    expect(own_pictures(page)).to_have_count(7, timeout=30_000)
    assert labels(page) == ["Red shoe", "Cap", "Bag", "Scarf", "Tent", "Ball"]
    press(page, "Use all 6 items")
    expect(page.get_by_label("Starting Moves", exact=True)).not_to_have_value("10")
    expect(page.locator("[data-rates]")).to_contain_text(re.compile(r"about [78]\d%"))
    page.get_by_label("CTA link").fill("https://example.com/shop")
    expect(page.get_by_text("All checks pass.")).to_be_visible()
    save_and_publish(page)
    expect(page.get_by_text("Release 1 is live.")).to_be_visible()
    expect(Driver.open(page, f"{live_server.url}/play/spring-drop/").cards()).to_have_count(12)


def test_a_save_waits_for_the_moves_that_are_being_suggested(page, live_server, admin_user, folder):
    draft = folder.draft()
    open_game(page, live_server, draft)
    page.get_by_label("Starting Moves", exact=True).fill("99")
    expect(page.locator("[data-rates]")).to_contain_text("With 99 moves")
    held = []
    page.route("**/difficulty/*", lambda route: held.append(route), times=1)
    page.locator("[data-suggest]").dispatch_event("click")
    press(page, "Save")
    expect(page.locator("button[name=save]")).to_have_attribute("aria-busy", "true")
    held[0].continue_()
    expect(page.locator("button[name=save]")).to_have_attribute("aria-busy", "false")
    assert Game.objects.get().starting_moves < 99


def test_the_preview_follows_unsaved_changes_and_counts_nowhere(
    page, live_server, admin_user, folder
):
    open_game(page, live_server, folder.draft())
    game = preview(page)
    page.get_by_text("300×250", exact=True).click()
    page.get_by_label("Number of Tiles").fill("2")
    expect(game.cards()).to_have_count(2)
    game.win()
    expect(page.get_by_text("Trigger “Win” fired at score 33")).to_be_visible()
    unfold(page)
    page.locator("[name=scenes-retry-headline]").fill("Nearly!")
    expect(game.root).to_contain_text("Nearly!")
    assert game.root.evaluate("() => [innerWidth, innerHeight]") == [300, 250]
    page.get_by_label("Right Match Animation").focus()
    # Noted as it starts, since it is over in half a second.
    page.context.add_init_script(
        """addEventListener("animationstart", ({target}) =>
            target.closest("[data-effect=squish]") && (document.body.dataset.squished = 1))"""
    )
    page.get_by_label("Right Match Animation").select_option("squish")
    expect(game.frame.locator("[data-squished]")).to_have_count(1)
    assert (Play.objects.count(), Game.objects.get().tiles) == (0, 6)

    of_limits = page.locator("[data-needs-limit]:not([hidden], [disabled])")
    expect(of_limits).to_have_count(0)
    page.locator("[name=entries_per_person]").fill("1")
    expect(of_limits).to_contain_text(["Limit reached"] * 2)

    warnings = []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    page.reload()
    assert warnings == ["beforeunload"]


def test_items_reorder_and_a_bad_file_costs_only_itself(page, live_server, admin_user, folder):
    open_game(page, live_server, folder.draft())
    files = [file("brief.pdf", b"%PDF-1.7"), file("gold.png", picture("gold"))]
    page.locator("[data-many]").set_input_files(files)
    expect(page.locator("[data-refusals]")).to_contain_text("brief.pdf: ")
    expect(own_pictures(page)).to_have_count(5)
    page.locator("[data-grip]").first.press("ArrowRight")
    page.locator("[data-grip]").nth(2).drag_to(page.locator(".item-head").first)
    assert labels(page)[:3] == ["Blue", "Green", "Red"]
    page.get_by_label("Remove this item").nth(1).click()
    press(page, "Save")
    expect(page.get_by_text("Draft saved.")).to_be_visible()
    assert [item.label for item in Game.objects.get().items.all()] == ["Blue", "Red", "Gold"]


def test_a_finding_leads_to_its_field_and_one_click_fixes_it(page, live_server, admin_user, folder):
    open_game(page, live_server, folder.draft(triggers=[]))
    errors = page.locator("[data-findings] .error")
    errors.first.locator(".link").click()
    expect(field(page, "triggers")).to_be_in_viewport()
    while page.locator(".trigger").count() < 2:
        before = errors.first.inner_text()
        errors.first.locator(".btn").click()
        expect(page.locator("[data-findings]")).not_to_contain_text(before.splitlines()[1])
    save_and_publish(page)
    expect(page.get_by_text("Release 1 is live.")).to_be_visible()
