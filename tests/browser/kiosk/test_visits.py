"""Nothing of one visitor is left for the next, and no link leads away."""

from playwright.sync_api import expect

from player.models import Code, Play, Stock
from tests.browser.accessibility import assert_accessible
from tests.documents import document, scene
from tests.editioned import editions
from tests.layers import button, shop_window
from tests.waiting import eventually

INTRO = document()["scenes"] | {"intro": scene("Find the pairs", "Win a free coffee.", "Play")}


def views(front):
    return [(body["language"], body.get("left")) for name, body in front.calls if name == "view"]


def expect_qr_code(stand, site):
    card = stand.frame.locator('[data-kiosk="qr"]')
    expect(card).to_contain_text(site)
    assert card.locator("img").evaluate("code => code.decode().then(() => code.naturalWidth)")
    card.get_by_role("button").click()


def test_a_visit_ends_by_itself_and_leaves_nothing_behind(page, front, kiosk):
    stand = kiosk(
        lead_form="before_reward",
        lead_terms_url="https://legal.example/terms",
        cta_url="https://shop.example/?code={code}",
        reward_code="unique",
        coins=True,
        save_progress=True,
        scenes=INTRO,
    )
    Code.objects.create(campaign=stand.campaign, text="FAIR-1")
    Stock.objects.update_or_create(campaign=stand.campaign, defaults={"unused": 1})
    page.clock.install()
    stand.set_up()
    address, pages_visited = page.url, page.evaluate("history.length")
    assert_accessible(page)
    page.clock.fast_forward(60_000)
    assert views(front) == []

    page.mouse.click(60, 200)
    stand.play(then="lead")
    assert page.evaluate("!!document.fullscreenElement")
    expect(page.get_by_label("Email", exact=True)).to_have_attribute("autocomplete", "off")
    page.locator(".lead-links a").first.click()
    expect_qr_code(stand, "legal.example")
    stand.sign_up("ada@example.com")
    expect(page.locator(".ticket code")).to_have_text("FAIR-1")
    expect(stand.button("copy_code")).to_be_hidden()
    stand.press("cta")
    expect_qr_code(stand, "shop.example")
    assert not page.evaluate("dispatchEvent(new Event('contextmenu', {cancelable: true}))")

    page.clock.fast_forward(21_000)
    stand.press("stay")
    page.clock.fast_forward(21_000)
    expect(page.locator('[data-kiosk="idle"]')).to_be_visible()
    page.clock.fast_forward(9000)
    stand.expect_scene("attract")
    assert (page.url, page.evaluate("history.length")) == (address, pages_visited)
    assert len(page.context.pages) == 1
    kept = page.context.storage_state(indexed_db=True)
    assert not any(each in f"{kept}{page.content()}" for each in ("ada@", "FAIR-1"))
    assert (kept["cookies"], page.evaluate("localStorage.length")) == ([], 0)

    stand.press("start")
    stand.play(then="lead")
    expect(page.get_by_label("Email", exact=True)).to_have_value("")
    eventually(lambda: Play.objects.count() == 2, patience=15)
    assert Play.objects.filter(clicked=True).count() == 1
    assert len(views(front)) == 2


def test_a_layered_game_with_levels_switches_language_offline_for_one_visitor(page, front, kiosk):
    layers = shop_window() | {"intro": [button("go", "start", text="Go")]}
    stand = kiosk(
        **editions(weights={}),
        language_switch=True,
        scenes=INTRO,
        layers=layers,
        level_mode="list",
        levels=[[1, 2], [2, 2]],
        item_count=3,
        save_progress=True,
    )
    page.set_viewport_size({"width": 1180, "height": 820})
    stand.set_up("?lang=de")
    copies = "async () => (await caches.match(location.pathname + '?lang=ar'))?.ok"
    eventually(lambda: page.evaluate(copies), patience=15)
    front.stop()

    def switch_to(name, code):
        stand.press("languages")
        page.get_by_role("button", name=name).click()
        expect(page.locator("html")).to_have_attribute("lang", code)

    switch_to("English", "en")
    stand.button("start").click()
    stand.expect_scene("intro")
    switch_to("العربية", "ar")
    stand.press("start")
    stand.play()
    stand.press("cta")
    expect_qr_code(stand, "example.com")
    stand.press("next")
    expect(stand.cards()).to_have_count(4)
    front.start()
    stand.finish()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    stand.expect_waiting(0)
    assert list(dict.fromkeys(views(front))) == [("en", None), ("ar", "en")]
    assert Play.objects.get().language == "ar"
    stand.button("start").click()
    stand.expect_scene("intro")
    page.locator('[data-layer="go"]').press("Enter")
    expect(stand.cards()).to_have_count(2)
