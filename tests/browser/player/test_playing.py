from playwright.sync_api import expect

from player.page import render
from tests.browser.player.driver import Driver
from tests.documents import document, picture, scene, trigger

ANIMATIONS = ["blink", "bounce", "bubble", "pulse", "rotate", "slide", "shake", "squish"]


def counters(page):
    return page.locator("[data-counter] b").all_text_contents()


def test_a_win_opens_the_end_card_and_playing_again_starts_afresh(page, play):
    game = play()
    game.win()
    expect(page.get_by_text("You scored 99.")).to_be_visible()
    expect(game.button("cta")).to_have_text("Shop now")
    game.press("retry")
    assert counters(page) == ["0", "10"]
    assert len(game.face_down()) == 6


def test_running_out_of_moves_opens_retry_which_deals_anew(play):
    game = play(tiles=100, columns_portrait=10, columns_landscape=10, starting_moves=2)
    deals = []
    for _ in range(2):
        for _ in range(2):
            down = [card for card in game.face_down() if card not in game.seen]
            game.flip(down[0])
            game.flip(down[1])
        deals.append(game.seen)
        game.expect_scene("retry")
        expect(game.button("retry")).to_have_text("Try again")
        game.press("retry")
    assert deals[0] != deals[1]


def test_a_storm_of_taps_leaves_a_legal_and_winnable_board(page, play):
    game = play(starting_moves=None, tiles=12, columns_landscape=4)
    most_open = page.evaluate(
        """async () => {
            const cards = document.querySelectorAll("[data-card]");
            let most = 0;
            for (let tap = 0; tap < 120; tap++) {
                cards[(tap >> 1) * 3 % 5].click();
                most = Math.max(most, document.querySelectorAll("[data-state=up]").length);
                if (tap % 6 == 0) await new Promise(done => setTimeout(done, 20));
            }
            return most;
        }"""
    )
    assert most_open == 2
    page.evaluate(
        """document.querySelectorAll("[data-state=up]").length == 1
            && document.querySelector("[data-state=down]").click()"""
    )
    game.win()
    assert counters(page) == ["198"]


def test_touch_plays_and_a_double_tap_does_not_pair_a_card_with_itself(browser, publish):
    with browser.new_context(has_touch=True, viewport={"width": 390, "height": 844}) as phone:
        game = Driver.open(phone.new_page(), publish(tiles=2))
        game.card(0).tap()
        game.card(0).tap()
        assert counters(game.frame) == ["0", "10"]
        game.card(1).tap()
        game.expect_scene("end_card")


def test_face_down_cards_differ_in_position_alone(page, play):
    game = play()
    game.flip(0)
    game.flip(1)
    down = game.face_down()
    expect(page.locator("[data-state=down] .face")).to_have_count(0)
    expect(page.locator("[data-effect]")).to_have_count(0)
    markup = {
        game.card(card)
        .evaluate("card => card.outerHTML")
        .replace(f'"{card}"', "")
        .replace(f"Card {card + 1},", "")
        for card in down
    }
    assert len(markup) == 1


def test_the_far_side_is_hidden_without_backface_visibility(play):
    game = play()
    expect(game.card(0).locator(".front")).to_have_css("visibility", "hidden")
    game.flip(0)
    expect(game.card(0).locator(".back")).to_have_css("visibility", "hidden")
    expect(game.card(0).locator(".front img")).to_be_visible()


def test_a_label_stands_in_for_a_picture_that_is_late_or_lost(page, publish):
    waiting = []
    page.route("**/*.webp", lambda route: waiting.append(route))
    page.goto(publish(tiles=4, triggers=[], reveal_time=10), wait_until="domcontentloaded")
    game = Driver(page)
    label = game.flip(0)
    expect(game.card(0)).to_have_text(label)
    while waiting:
        waiting.pop().abort()
    label = game.flip(1)
    expect(game.card(1)).to_have_text(label)
    expect(page.locator("img")).to_have_count(0)


def test_the_eight_animations_are_all_different(page, db):
    page.set_content(render(document(), parts=[f"effect_{name}" for name in ANIMATIONS]).html)
    keyframes = page.evaluate(
        """names => names.map(name => {
            const tile = document.querySelector(".tile");
            tile.dataset.effect = name;
            const playing = tile.getAnimations().find(each => each.animationName == name);
            return JSON.stringify(playing.effect.getKeyframes());
        })""",
        ANIMATIONS,
    )
    assert len(set(keyframes)) == 8


def test_a_move_plays_the_animation_chosen_for_its_result(page, play):
    game = play(right_match_animation="bounce", wrong_match_animation="blink")
    page.evaluate(
        "played = []; addEventListener('animationstart', e => played.push(e.animationName))"
    )
    chosen = "bounce" if game.flip(0) == game.flip(1) else "blink"
    page.wait_for_function("name => played.filter(each => each == name).length == 2", arg=chosen)


def test_time_stops_while_hidden_and_no_timer_outlives_its_round(page, play):
    page.clock.install()
    game = play(triggers=[trigger("time", "reaches", 300, "retry")])
    set_hidden = """value => {
        Object.defineProperty(document, "hidden", {value, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    game.flip(0)
    page.evaluate(set_hidden, True)
    page.clock.run_for(900_000)
    page.evaluate(set_hidden, False)
    page.clock.run_for(200_000)
    game.expect_scene("game")
    page.clock.run_for(101_000)
    game.expect_scene("retry")
    game.press("retry")
    page.clock.run_for(900_000)
    assert len(game.face_down()) == 6


def test_it_plays_in_silence_without_storage_cookies_or_third_parties(page, publish, live_server):
    requested, complaints = [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage", "AudioContext", "Audio"])
            Object.defineProperty(window, name, {get() { throw Error(`${name} was used`) }})"""
    )
    Driver.open(page, publish(tiles=2, item_background=picture(9))).win()
    assert all(url.startswith(live_server.url) for url in requested)
    assert (page.context.cookies(), complaints) == ([], [])


def test_a_marketers_text_stays_text(page, play):
    text = "</script><b>{moves} & {other}</b>"
    game = play(tiles=2, scenes={"end_card": scene(text, "", "Go")}, words={"score": "Punkte"})
    expect(page.get_by_text("Punkte")).to_be_visible()
    game.win()
    expect(page.get_by_role("heading")).to_have_text("</script><b>9 & {other}</b>")
