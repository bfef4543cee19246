"""What a visitor sees of prizes, entry limits and the mailed code."""

import time
from datetime import date
from html import escape

import pytest
from playwright.sync_api import expect

from builder.games.drafts import Draft
from builder.games.models import Game
from builder.tabs.editor.preview import preview_page
from player.models import Award, Campaign, Lead, Round, Ticket
from tests.browser.accessibility import assert_accessible
from tests.browser.player.driver import Driver
from tests.documents import document, picture, scene
from tests.layers import button, layer, text
from tests.player.entries.entering import last_code
from tests.player.prizes.claims import change, with_codes

SCENES = document()["scenes"] | {"end_card": scene("You won {prize}!", "Enjoy.", "Shop now")}


@pytest.fixture
def promote(page, publish, settings):
    """Publishes a game of one pair with a mug to win, and gives its address."""
    settings.PAIRPLAY_SENDS_MAIL = True

    def promote(live, award="every_win", **changes):
        url = publish(**{"tiles": 2, "scenes": SCENES} | changes)
        campaign = change(Campaign.objects.get(), **live)
        mug = {"name": "<b>Mug</b>", "text": "In blue.", "picture": picture(3)}
        campaign.prizes.create(quantity=5, award=award, **mug)
        page.emulate_media(reduced_motion="reduce")
        return url

    return promote


def enter(game, email="ada@example.com"):
    game.frame.get_by_label("Email", exact=True).fill(email)
    game.frame.get_by_label("I accept the terms.").check()
    game.press("send")


def test_a_game_with_no_form_and_no_code_gives_its_prize(page, promote):
    Driver.open(page, promote({})).win()
    expect(page.locator(".copy h1")).to_have_text("You won <b>Mug</b>!")
    expect(page.locator(".prize code")).to_have_text(Award.objects.get().reference)


def test_a_win_outlasts_reloads_at_the_form_and_the_code_and_then_meets_the_limit(page, promote):
    live = {"verify_email": True, "entries_per_person": 1, "rounds_per_entry": 1}
    game = Driver.open(page, promote(live, lead_form="before_reward", allow_restart=True))
    expect(game.button("restart")).to_be_hidden()
    game.win(then="lead")
    page.reload()
    enter(game)
    expect(page.locator(".confirming")).to_contain_text("ada@example.com")
    page.reload()
    expect(page.locator(".confirming")).to_contain_text("a•••@example.com")
    assert_accessible(page)
    page.locator('[autocomplete="one-time-code"]').fill(last_code())
    expect(page.locator(".copy h1")).to_have_text("You won <b>Mug</b>!")
    reference = Award.objects.get().reference
    expect(page.locator(".prize code")).to_have_text(reference)
    expect(page.locator(".prize img")).to_have_js_property("naturalWidth", 240)
    expect(page.locator(".rounds")).to_have_text("No rounds leftCome back tomorrow.")
    expect(game.button("retry")).to_have_count(0)
    assert_accessible(page)
    with page.expect_popup():
        game.press("cta")

    page.reload()
    expect(page.locator(".prize-shelf code")).to_have_text(reference)
    Driver(page).win(then="lead")
    game.press("send")  # the form remembers them
    game.expect_scene("limit")
    expect(page.locator(".copy > p")).to_contain_text("You can play again in ")
    expect(game.button("cta")).to_have_text("Shop now")
    assert_accessible(page)
    assert (Lead.objects.count(), Award.objects.count()) == (1, 1)


def test_a_sandboxed_frame_confirms_an_address_and_tells_its_host_the_prize(page, host, promote):
    url = promote({"verify_email": True, "refuse_disposable": True}, lead_form="before_play")
    with_codes(Campaign.objects.get().prizes.get(), "MUG-1")
    game = host(f'<iframe src="{url}" width="300" height="250" sandbox="allow-scripts"></iframe>')
    enter(game, "ada@mailinator.com")
    expect(game.frame.locator("#error-email")).to_have_text("Use a permanent email address.")
    enter(game, "ada@exmaple.com")
    expect(game.button("send_again")).to_be_disabled()
    game.button("change").press("Enter")  # a click this soon would count as a double tap
    enter(game)
    expect(game.frame.locator(".confirming")).to_contain_text("ada@example.com")
    field, code = game.frame.get_by_label("Code"), last_code()
    field.fill(f"{(int(code) + 1) % 10**6:06}")
    expect(game.frame.locator("#error-code")).to_have_text("That code isn’t right.")
    field.fill(code)
    page.route("**/prize/?*", lambda route: route.abort())
    game.win()
    expect(game.frame.locator(".prize")).to_have_attribute("data-prize", "offline")
    expect(game.frame.locator(".copy h1")).to_have_text("Thank you for playing.")
    page.unroute("**/prize/?*")
    expect(game.frame.locator(".prize code")).to_have_text("MUG-1")
    expect(game.button("cta")).to_be_in_viewport(ratio=1)
    page.wait_for_function("heard.some(each => each.prize === '<b>Mug</b>')")
    assert "MUG-1" not in page.evaluate("JSON.stringify(heard)")


def test_a_remembered_visitor_enters_again_and_hears_of_the_draw(page, promote):
    url = promote({"entries_per_person": 2, "rounds_per_entry": 2}, "draw", lead_form="before_play")
    game = Driver.open(page, url)
    enter(game)
    game.win()
    expect(page.locator(".prize")).to_have_text(
        "No instant prize this time.You’re in the prize draw!"
    )
    expect(page.locator(".rounds")).to_have_text("Rounds left: 1")
    page.reload()
    game.press("send")
    game.expect_scene("game")
    assert Ticket.objects.count() == 2


def test_a_reload_resumes_an_entry_with_the_rounds_that_it_has_left(page, promote):
    live = {"entries_per_person": 1, "rounds_per_entry": 2}
    designed = {"limit": [text("sorry", "Sorry! {text}"), button("buy", "cta", text="Shop")]}
    game = Driver.open(page, promote(live, lead_form="before_play", layers=designed))

    def come_back(to="game"):
        page.reload()
        game.press("send")
        game.expect_scene(to)

    enter(game)
    game.expect_scene("game")
    come_back()
    with page.expect_response("**/report/?*"):
        game.flip(0)
    come_back()
    Driver(page).win()
    expect(page.locator(".copy h1")).to_have_text("You won <b>Mug</b>!")
    expect(page.locator(".rounds")).to_contain_text("No rounds left")
    come_back("limit")
    expect(page.get_by_role("heading")).to_contain_text("Sorry! You can play again in ")
    expect(page.locator('[data-action="cta"]:visible')).to_have_text("Shop")
    play = Ticket.objects.get().play
    assert Award.objects.get().play == play
    assert sorted(Round.objects.values_list("play", "number")) == [(play.pk, 1), (play.pk, 2)]


def test_an_entry_is_not_resumed_by_the_next_person_or_on_the_next_day(page, promote):
    game = Driver.open(page, promote({"entries_per_person": 1}, lead_form="before_play"))
    enter(game)
    game.expect_scene("game")
    page.reload()
    game.press("change")
    enter(game, "bo@example.com")
    game.expect_scene("game")
    assert Ticket.objects.count() == 2

    page.reload()
    Ticket.objects.update(day=date(2020, 1, 1))
    page.clock.set_system_time(time.time() + 86_400)
    game.press("send")
    game.win()
    expect(page.locator(".copy h1")).to_have_text("You won <b>Mug</b>!")
    assert Award.objects.get().play == Ticket.objects.order_by("pk")[2].play


def test_a_layered_scene_shows_the_prize_and_a_lost_answer_comes_after_a_reload(page, promote):
    layers = [
        text("title", "Well done. {prize} is yours."),
        layer("gift", "reward", (10, 30, 80, 30)),
        button("again", "retry"),
    ]
    url = promote({"rounds_per_entry": 1}, layers={"end_card": layers}, lead_form="before_play")
    game = Driver.open(page, url)
    enter(game)
    game.win()
    expect(page.locator('[data-layer="title"]')).to_have_text("Well done. <b>Mug</b> is yours.")
    expect(page.locator('[data-layer="gift"] strong')).to_have_text("<b>Mug</b>")
    expect(game.button("retry")).to_be_hidden()
    page.reload()
    page.route("**/prize/?*", lambda route: (route.fetch(), route.abort()))
    game.press("send")
    Driver(page).win()
    expect(game.button("retry_prize")).to_be_visible()
    expect(page.locator('[data-layer="title"]')).to_have_text("Well done.")
    page.unroute("**/prize/?*")
    page.reload()
    expect(page.locator(".prize-shelf code")).to_have_count(2)
    assert Award.objects.count() == 2


def test_the_preview_shows_samples_and_spends_nothing(page, host, transactional_db):
    draft = Draft.from_preset("classic")
    draft.game = Game.objects.create(name="Advent", slug="advent", language="de")
    draft.game.prizes.create(name="Mug", quantity=1, translations={"de": {"name": "Tasse"}})
    draft.game.refresh_from_db()
    draft.game.words = {"limit_day_text": "Bis bald: {when}"}
    for name, said in [("end_card", "Tasse"), ("limit", "Bis bald: in ")]:
        html = escape(preview_page(draft, name).html)
        game = host(f'<iframe height="600" sandbox="allow-scripts" srcdoc="{html}"></iframe>')
        game.expect_scene(name)
        expect(game.root).to_contain_text(said)
    assert not Award.objects.exists()
