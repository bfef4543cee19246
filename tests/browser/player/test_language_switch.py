"""embed.js passes the language on, and the switch changes nothing but the language."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.documents import document, scene
from tests.editioned import campaign_with


@pytest.mark.parametrize("intro", [{}, {"intro": scene("Find the pairs", "", "Play")}])
def test_a_switch_keeps_the_view_its_variant_and_its_tags(page, host, live_server, intro):
    campaign_with(
        weights=dict.fromkeys("bcde", 20),
        language_switch=True,
        tiles=4,
        scenes=document()["scenes"] | intro,
    )
    calls = []
    page.on("request", lambda call: call.method == "POST" and calls.append(call))
    with page.expect_response("**/view/?*"):
        game = host(
            '<script>dataLayer = []</script><section lang="de-AT">'
            '<div data-pairplay="spring-drop" style="width:300px;height:250px"></div></section>'
            f'<script src="{live_server.url}/embed.js"></script>',
            "?utm_source=mail",
        )
    expect(game.frame.locator("html")).to_have_attribute("lang", "de")
    variant = game.frame.locator("main").get_attribute("data-variant")
    game.press("languages")
    expect(game.frame.get_by_role("button", name="Deutsch")).to_be_focused()
    page.keyboard.press("Escape")
    expect(game.button("languages")).to_be_focused()
    page.keyboard.press("Enter")
    with page.expect_response("**/view/?*"):
        game.frame.get_by_role("button", name="العربية").click()
    expect(game.frame.locator("html")).to_have_attribute("dir", "rtl")
    if intro:
        game.press("start")
    with page.expect_response("**/report/?*"):
        game.frame.locator("[data-card]").first.click()
        game.frame.locator("main").evaluate("() => dispatchEvent(new Event('pagehide'))")
    expect(game.button("languages")).to_be_hidden()

    view, moved, report = calls
    assert "left" not in view.post_data_json
    assert moved.post_data_json == view.post_data_json | {"language": "ar", "left": "de"}
    body, query = report.post_data_json, parse_qs(urlsplit(report.url).query)
    assert (body["language"], body["variant"], body["forced"]) == ("ar", variant, False)
    assert (query["utm_source"], query["site"]) == (["mail"], [urlsplit(host.url).netloc])
    assert "switched" not in query
    pushed = page.evaluate("dataLayer.at(-1).pairplay")
    assert (pushed["language"], pushed["variant"]) == ("ar", variant)
