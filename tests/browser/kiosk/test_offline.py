"""A kiosk plays on without its server, and what visitors leave arrives once."""

from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from player.kiosk.page import Kiosk
from player.models import Award, Code, Entry, Lead, Play, Prize, Release, Stock
from player.rewards.moderation import block
from tests.browser.kiosk.conftest import Stand
from tests.documents import document, font, picture, scene
from tests.waiting import eventually

AN_HOUR = 3_600_000
BROKEN_PICTURES = """async () => (await Promise.allSettled(
    [...document.images].map(image => image.decode()))).filter(each => each.reason).length"""


def emails():
    return list(Lead.objects.order_by("pk").values_list("email", flat=True))


def visit(stand, email, name):
    stand.press("start")
    stand.play(then="lead")
    stand.sign_up(email)
    stand.expect_scene("end_card")
    expect(stand.frame.locator(".kiosk-note")).to_contain_text("Saved on this device")
    assert stand.frame.evaluate(BROKEN_PICTURES) == 0
    expect(stand.frame.get_by_label("Nickname")).to_have_value("")
    stand.frame.get_by_label("Nickname").fill(name)
    stand.press("cta")
    stand.press("close_sheet")  # which the leaderboard's styles must not hide
    stand.press("join")
    expect(stand.frame.locator(".ranking-status")).to_contain_text("Saved on this device")
    stand.finish()


def test_visits_with_no_server_arrive_once_in_order_and_at_their_time(page, front, kiosk):
    scenes = document()["scenes"] | {"end_card": scene("Well done", "", "Shop", picture(5))}
    stand = kiosk(lead_form="before_reward", leaderboard=True, scenes=scenes, font=font())
    block(stand.campaign.pk, ["rude"])
    page.clock.install()
    stand.set_up("?utm_source=fair")
    stand.stop_server()
    page.reload()
    visit(stand, "ada@example.com", "rude")
    front.start("portal")
    visit(stand, "bo@example.com", "Bo")
    stand.expect_waiting(6)

    front.stop()
    page.clock.fast_forward(AN_HOUR)
    front.start("deaf")
    page.clock.fast_forward(3000)
    eventually(lambda: front.calls, patience=15)
    stand.expect_waiting(6)
    other = Stand(page.context.new_page(), front, stand.campaign).set_up()
    front.start()
    page.clock.fast_forward(3000)
    stand.expect_waiting(0)
    other.expect_waiting(0)

    assert emails() == ["ada@example.com", "bo@example.com"]
    assert list(Entry.objects.values_list("name", flat=True)) == ["Bo"]
    plays = list(Play.objects.all())
    assert [(each.won, each.utm) for each in plays] == [(True, {"utm_source": "fair"})] * 2
    for each in [*plays, *Lead.objects.all()]:
        assert timedelta(minutes=59) < timezone.now() - each.created_at < timedelta(minutes=63)
    card = stand.staff_card()
    expect(card).to_contain_text("Refused by the server")
    expect(card).not_to_contain_text("rude")
    stand.press("discard")
    expect(card.get_by_role("alert")).to_contain_text("staff PIN")
    page.clock.fast_forward(3000)
    expect(stand.marker).to_have_attribute("data-refused", "1")
    card.get_by_label("Staff PIN").fill(Kiosk.of(stand.campaign).pin)
    stand.press("discard")
    expect(stand.marker).to_have_attribute("data-refused", "0")


def test_hanging_wifi_promises_no_code_and_a_new_link_takes_over_the_queue(page, front, kiosk):
    stand = kiosk(lead_form="before_reward", reward_code="unique")
    page.clock.install()
    stand.set_up()
    front.start("hanging")
    page.reload()
    stand.press("start")
    stand.play(then="lead")
    page.clock.fast_forward(10_000)
    stand.sign_up("ada@example.com")
    stand.expect_scene("end_card")
    expect(page.locator(".reward > :not(.unsaid)")).to_contain_text("connection")
    expect(page.locator(".ticket")).to_have_count(0)

    revoked = front.url + stand.path
    stand.change(kiosk_secret="second-secret")
    front.start()
    stand.press("finish")
    expect(page.locator("h1")).to_contain_text("link")
    assert (page.url, page.evaluate("caches.keys()"), emails()) == (revoked, [], [])
    stand.set_up()
    eventually(lambda: emails() == ["ada@example.com"], patience=15)


def test_a_prize_is_shown_only_online_and_a_late_second_entry_is_set_aside(page, front, kiosk):
    stand = kiosk(lead_form="before_reward")
    stand.change(entries_per_person=1)
    Prize.objects.create(campaign=stand.campaign, name="Mug", award="every_win", quantity=5)
    page.clock.install()
    stand.set_up()
    for shown in ("won", "queued"):
        stand.press("start")
        stand.play(then="lead")
        stand.sign_up("ada@example.com")
        expect(page.locator(".prize")).to_have_attribute("data-prize", shown)
        assert ("Mug" in page.locator("main").inner_text()) == (shown == "won")
        front.stop()
        stand.finish()
    front.start()
    page.clock.fast_forward(3000)
    stand.expect_waiting(0)
    expect(stand.staff_card()).to_contain_text("This person had no entry left.")
    assert (emails(), Award.objects.count()) == (["ada@example.com"], 1)


def test_a_prize_whose_answer_is_slow_is_shown_while_the_winner_is_there(page, front, kiosk):
    stand = kiosk(lead_form="before_reward")
    Prize.objects.create(campaign=stand.campaign, name="Mug", award="every_win", quantity=5)
    page.clock.install()
    stand.set_up()
    front.slow.add("prize")
    stand.press("start")
    stand.play(then="lead")
    stand.sign_up("ada@example.com")
    eventually(Award.objects.exists, patience=15)
    page.clock.fast_forward(6000)
    expect(page.locator(".prize")).to_have_attribute("data-prize", "queued")
    front.start()
    expect(page.locator(".prize")).to_contain_text(Award.objects.get().reference[-4:])
    stand.expect_waiting(0)


def test_a_code_without_a_lead_is_asked_for_again_while_the_winner_is_there(page, front, kiosk):
    stand = kiosk(reward_code="unique")
    Code.objects.create(campaign=stand.campaign, text="FAIR-1")
    Stock.objects.update_or_create(campaign=stand.campaign, defaults={"unused": 1})
    page.clock.install()
    stand.set_up()
    front.start("deaf")
    stand.press("start")
    stand.play()
    expect(page.locator(".reward")).to_have_attribute("data-code", "none")
    front.start()
    page.clock.fast_forward(3000)
    expect(page.locator(".ticket code")).to_have_text("FAIR-1")


def test_the_campaign_ends_on_time_offline_though_the_clock_is_wrong(page, kiosk):
    stand = kiosk()
    stand.change(ends_at=timezone.now() + timedelta(hours=1))
    page.clock.install()
    stand.set_up()
    (worker,) = page.context.service_workers
    move_clock = "by => { const now = Date.now; Date.now = () => now() + by }"
    worker.evaluate(move_clock, 5 * AN_HOUR)
    page.reload()
    stand.stop_server()
    page.reload()
    stand.expect_scene("attract")
    worker.evaluate(move_clock, AN_HOUR + 60_000)
    page.clock.fast_forward(15_000)
    stand.expect_scene("ended")


def test_a_new_release_waits_for_the_visitor_and_a_failing_call_blocks_no_other(page, front, kiosk):
    stand = kiosk(lead_form="before_play")
    stand.change(kiosk_idle=600)
    page.clock.install()
    stand.set_up()
    front.broken.add("view")
    stand.button("start").click()
    stand.sign_up("ada@example.com")
    stand.expect_scene("game")

    def publish(number):
        scenes = document()["scenes"] | {"intro": scene(f"Day {number}", "", "", picture(number))}
        release = Release.objects.create(
            campaign=stand.campaign, number=number, document=document(scenes=scenes)
        )
        stand.change(live_release_id=release.pk)
        page.clock.fast_forward(15_000)

    publish(12)
    eventually(lambda: page.clock.fast_forward(3000) or emails(), patience=15, pause=0.5)
    stand.expect_scene("game")
    stand.finish()
    expect(page.locator(".copy h1")).to_have_text("Day 12")
    publish(13)
    expect(page.locator(".copy h1")).to_have_text("Day 13")
    stand.stop_server()
    page.reload()
    expect(page.locator(".copy h1")).to_have_text("Day 13")
    assert page.evaluate(BROKEN_PICTURES) == 0


def test_plain_http_says_so_and_never_resets_onto_an_error_page(page, front, kiosk):
    stand = kiosk(lead_form="before_play")

    def relay(route):
        if not front.server:
            return route.abort()
        url = route.request.url.replace("http://stand.test", front.url)
        return route.fulfill(response=route.fetch(url=url))

    page.route("http://stand.test/**", relay)
    page.goto(f"http://stand.test{stand.path}")
    expect(page.locator(".kiosk-note")).to_have_text("This browser cannot keep an offline copy.")
    front.stop()
    stand.button("start").click()
    stand.sign_up("ada@example.com")
    stand.expect_scene("game")
    stand.press("finish")
    expect(page.locator(".kiosk-stranded")).to_be_attached()
    front.start()
    stand.expect_scene("attract")
    stand.expect_waiting(0)
    assert emails() == ["ada@example.com"]
    page.unroute_all(behavior="ignoreErrors")
