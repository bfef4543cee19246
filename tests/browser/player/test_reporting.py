import pytest

from player.models import Play, Round, Tally
from player.plays.view_counts import store_views
from player.views.pages import START_WAIT
from tests.browser.player.driver import Driver
from tests.waiting import eventually


def stored(page, outcomes):
    """Waits for the server to hold rounds with these outcomes."""

    def arrived():
        page.wait_for_timeout(1)  # Playwright runs a test's routes only while it is called
        return list(Round.objects.order_by("number").values_list("outcome", flat=True)) == outcomes

    eventually(arrived, f"The rounds did not become {outcomes}", pause=0.1)


def test_the_server_replays_what_the_browser_played(page, publish):
    game = Driver.open(page, publish() + "?ref=poster&utm_source=mail")
    game.win()
    stored(page, ["won"])
    assert Round.objects.get().score == 99
    assert list(Play.objects.values_list("ref", flat=True)) == ["poster"]


def test_the_first_flip_goes_with_the_report_of_the_end(page, play):
    sent = []
    page.on("request", lambda request: "/report/" in request.url and sent.append(request))
    play(tiles=4).win()
    stored(page, ["won"])
    assert len(sent) == 1


def test_a_game_with_codes_reports_its_first_flip_at_once(page, play):
    game = play(reward_code="unique")
    with page.expect_request("**/report/?*"):
        game.flip(0)


def test_it_plays_on_offline_and_reports_every_round_on_return(page, play):
    game = play(tiles=2)
    page.context.set_offline(True)
    game.win()
    game.press("retry")
    game.win()
    assert game.frame.locator(".fan img").count() == 3
    assert not Round.objects.exists()
    page.context.set_offline(False)
    stored(page, ["won", "won"])


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_tried_again(page, play, status):
    page.route("**/report/?*", lambda route: route.fulfill(status=status), times=1)
    play(tiles=2).win()
    stored(page, ["won"])


def test_a_report_that_hangs_is_given_up_and_sent_again(page, play):
    hung = []
    page.clock.install()
    page.route("**/report/?*", lambda route: route.continue_() if hung else hung.append(route))
    play().flip(0)
    with page.expect_request("**/report/?*"):
        page.clock.fast_forward(START_WAIT)
    with page.expect_event("requestfailed", lambda request: "/report/" in request.url):
        page.clock.fast_forward(30_000)
    stored(page, [""])
    hung[0].abort()


def test_a_refused_round_is_given_up(page, play):
    sent = []
    page.clock.install()
    page.route("**/report/?*", lambda route: (sent.append(1), route.fulfill(status=409)))
    game = play(tiles=2)
    game.flip(0)
    with page.expect_response("**/report/?*"):
        page.clock.fast_forward(START_WAIT)
    game.flip(1)
    game.expect_scene("end_card")
    settled = len(sent)
    page.clock.run_for(600_000)
    page.evaluate("dispatchEvent(new Event('online'))")
    game.press("retry")
    assert len(sent) == settled


def test_leaving_reports_the_moves_so_far(page, play):
    game = play()
    game.flip(0)
    game.flip(1)
    with page.expect_request(lambda request: (request.post_data or "").count("flip") == 2):
        page.evaluate("dispatchEvent(new Event('pagehide'))")
    stored(page, [""])


def test_a_loss_replays_as_a_loss(page, play):
    play(starting_moves=2).lose(moves=2)
    stored(page, ["lost"])


@pytest.mark.parametrize("site", ["", "127.0.0.1"])
def test_a_view_is_counted_once_under_its_source_and_its_host_site(page, host, publish, site):
    url = publish() + "?utm_source=mail"
    with page.expect_response("**/view/?*"):
        host(f'<iframe src="{url}"></iframe>') if site else page.goto(url)
    store_views()
    views = {tally.split: (tally.value.split(":")[0], tally.views) for tally in Tally.objects.all()}
    assert views["utm_source"] == ("mail", 1)
    assert views["site"] == (site, 1)
    assert not Play.objects.exists()
