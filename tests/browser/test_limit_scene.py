"""The scene for someone with no entries left, from the studio to a visitor."""

from playwright.sync_api import expect

from builder.games.drafts import Draft
from builder.games.models import Game
from tests.browser.designing import Studio
from tests.browser.editing import open_game


def test_the_studio_offers_it_with_a_limit_and_keeps_its_words_open(
    page, live_server, admin_user, folder
):
    game = folder.draft(lead_form="before_play")
    open_game(page, live_server, game)
    scenes = Studio(page).dialog.get_by_role("navigation")
    expect(scenes).to_contain_text("Ended")
    expect(scenes).not_to_contain_text("Limit reached")

    Game.objects.update(entries_per_person=1, entries_period="day")
    open_game(page, live_server, game)
    studio = Studio(page)
    studio.scene("Limit reached", "limit")
    studio.press("Customise")
    expect(studio.drawn("headline")).to_have_text("That’s all for today")
    expect(studio.drawn("text")).to_contain_text("You can play again in ")
    expect(studio.drawn("time")).to_contain_text("day")
    with page.expect_response(lambda answer: answer.url.endswith("/change/")):
        page.keyboard.press("Control+s")
    saved = {each.uid: each.text for each in Draft.of(Game.objects.get()).layers["limit"]}
    assert [saved[id] for id in ("headline", "text", "time")] == ["{headline}", "{text}", "{time}"]
