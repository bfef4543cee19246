import re
import zipfile

from playwright.sync_api import expect

from tests.browser.editing import open_game


def test_the_tab_weighs_every_package_and_downloads_one_or_all(
    page, live_server, admin_user, folder
):
    game = folder.publish(leaderboard=True)
    open_game(page, live_server, game, "export")
    expect(page.get_by_text("the leaderboard")).to_be_visible()
    expect(page.locator("[data-weight]")).to_have_text([re.compile(r"\d+ kB")] * 14, timeout=30_000)
    page.get_by_label("Size for Google Display").select_option("970x250")
    with page.expect_download() as one:
        page.get_by_label("Download for Google Display").click()
    assert b"width=970,height=250" in zipfile.ZipFile(one.value.path()).read("index.html")
    with page.expect_download(timeout=60_000) as everything:
        page.get_by_text("Download all").click()
    assert len(zipfile.ZipFile(everything.value.path()).namelist()) == 30
