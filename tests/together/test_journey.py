"""A layered game with three languages, a variant, prizes and a kiosk, through its whole life.

Everything is done by a member of the client's workspace, and the game is played after each step.
"""

import io
from datetime import timedelta

import pytest
import time_machine
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client
from django.utils import timezone
from playwright.sync_api import expect

from builder.accounts.models import Membership, Workspace
from builder.admin_kit.zips import zipped
from builder.exports.differences import left_out
from builder.games.models import Game
from player.page.promotion import Promotion
from tests.browser.ads.slot import Slot
from tests.browser.ads.targets import TARGETS
from tests.browser.player.driver import Driver
from tests.builder.upkeep.cleaning import clean_up
from tests.compatibility.installation import Installation
from tests.staff import admin_url, token_header

# The end card's title, by edition, with a place for the prize's name.
TITLES = {
    ("en", "a"): "Well played. {prize} is yours.",
    ("de", "a"): "Gut gespielt. {prize} gehört dir.",
    ("ar", "a"): "أحسنت. {prize} لك.",
    ("en", "b"): "Champion. Take {prize}.",
    ("de", "b"): "Meisterhaft. Nimm {prize}.",
    ("ar", "b"): "بطل. خذ {prize}.",
}
MUG = {"en": "Mug", "de": "Tasse", "ar": "كوب"}


def titled(language, variant):
    title = {"id": "title", "text": TITLES[language, variant]}
    return {"scenes": {"end_card": {"layers": [title]}}}


def translations(variant):
    return {language: titled(language, variant) for language in ("de", "ar")}


END_CARD = [
    {"id": "title", "type": "text", "text": TITLES["en", "a"], "portrait": [10, 5, 80, 20]},
    {"id": "reward", "type": "reward", "portrait": [10, 28, 80, 40]},
    {"id": "tag", "type": "text", "text": "{prize}", "fill": "brand", "portrait": [30, 93, 40, 6]},
    {"id": "buy", "type": "button", "action": "cta", "text": "Shop", "portrait": [15, 72, 70, 20]},
]
GAME = {
    "tiles": 2,
    "flip_speed": 0.01,
    "reveal_time": 0.05,
    "scenes": {"end_card": {"layers": END_CARD}},
    "translations": translations("a"),
    "variants": [
        {
            "id": "b",
            "weight": 50,
            "changes": titled("en", "b") | {"translations": translations("b")},
        }
    ],
    "lead_form": "before_reward",
    "lead_terms_url": "https://example.com/terms",
    "lead_privacy_url": "https://example.com/privacy",
    "entries_per_person": 1,
    "entries_period": "campaign",
    "prizes": [
        {
            "name": MUG["en"],
            "award": "every_win",
            "quantity": 9,
            "picture": "teal.png",  # which nothing else uses
            "translations": {language: {"name": MUG[language]} for language in ("de", "ar")},
        },
        {"name": "Trip", "award": "draw", "quantity": 1},
    ],
}


class Member:
    """A publisher and lead manager in two clients' workspaces, with no rights anywhere else."""

    def __init__(self):
        user = User.objects.create(username="ana", is_staff=True)
        for name in ("Acme", "Birch"):
            workspace = Workspace.objects.create(name=name, slug=name.lower())
            roles = ["publisher", "lead_manager"]
            Membership.objects.create(user=user, workspace=workspace, roles=roles)
        self.client = Client(headers=token_header(user))
        self.client.force_login(user)

    def api(self, method, game, route="", **body):
        address = f"/api/v1/games/{game.slug}/{route}"
        answer = getattr(self.client, method)(address, body, content_type="application/json")
        assert answer.status_code < 300, answer.content
        return answer

    def press(self, game, button, **form):
        assert self.client.post(admin_url(game, button), form).status_code == 302

    def import_file(self, content, workspace):
        form = {"file": SimpleUploadedFile("game.zip", content), "workspace": workspace}
        assert self.client.post("/admin/games/game/import/", form).status_code == 302
        return Game.objects.latest("pk")

    def launch(self, game, codes):
        """Gives the mugs codes that count up from `codes`-1, and publishes the game."""
        mug = game.prizes.get(name=MUG["en"])
        self.api("post", game, "codes/", prize=mug.pk, codes=[f"{codes}-{n}" for n in range(1, 10)])
        self.api("post", game, "publish/")


def play(page, url, email, language="en", variant="a"):
    """Wins as someone new to this browser, and sends the form."""
    if page.url != "about:blank":
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
    is_kiosk = "/kiosk/" in url
    game = Driver.open(page, f"{url}?lang={language}&variant={variant}")
    if is_kiosk:
        game.press("start")
    page.wait_for_timeout(100)  # or the win is too quick for a person's
    game.win(then="lead")
    page.locator("[name=email]").fill(email)
    page.locator("[name=terms]").check()
    game.press("send")
    return game


def win_a_mug(page, url, email, language, variant):
    """Checks the designed end card and the prize on it, and returns the prize's code."""
    play(page, url, email, language, variant)
    title = TITLES[language, variant].format(prize=MUG[language])
    expect(page.locator("[data-layer=title]")).to_have_text(title)
    prize = page.locator("[data-layer=reward]")
    expect(prize.locator("img")).to_have_js_property("naturalWidth", 160)
    return prize.locator("code").text_content()


@pytest.fixture
def member(transactional_db):
    return Member()


@pytest.fixture
def game(member, folder):
    files = {file.name: file.read_bytes() for file in folder.write(**GAME).iterdir()}
    game = member.import_file(zipped(files), "acme")
    member.launch(game, codes="OWN")
    return Game.objects.get()


@pytest.fixture
def kiosk_path(member, game):
    return member.api("post", game, "kiosk-link/").json()["url"].removeprefix("http://testserver")


@pytest.fixture(autouse=True)
def _calm(page):
    page.emulate_media(reduced_motion="reduce")


def test_a_file_and_a_duplicate_carry_the_game_but_not_its_codes_winners_or_kiosk(
    page, live_server, member, game, kiosk_path
):
    assert win_a_mug(page, live_server.url + kiosk_path, "ada@example.com", "ar", "b") == "OWN-1"

    file = member.client.get(admin_url(game, "download")).getvalue()
    imported = member.import_file(file, "birch")
    member.press(game, "duplicate")
    duplicate = Game.objects.latest("pk")
    assert (imported.workspace.slug, duplicate.workspace.slug) == ("birch", "acme")

    for copy, edition in [(imported, ("de", "b")), (duplicate, ("ar", "a"))]:
        assert (copy.kiosk_secret, copy.awards.count(), copy.codes.count()) == ("", 0, 0)
        assert (copy.entries_per_person, copy.prizes.count()) == (1, 2)
        member.launch(copy, codes="COPY")
        url = live_server.url + copy.get_absolute_url()
        assert win_a_mug(page, url, "ada@example.com", *edition) == "COPY-1"


def test_an_ad_keeps_the_edition_and_goes_without_the_form_and_the_prize(page, member, game):
    address = f"/api/v1/games/{game.slug}/exports/meta/?language=de&variant=b"
    package = member.client.get(address).content
    target = TARGETS["meta"]
    ad = Slot(page, target, {"ad.html": package}).start(300, 250)
    ad.win()
    expect(ad.frame.locator("[data-layer=title]")).to_have_text("Meisterhaft.")
    expect(ad.frame.locator("[data-layer=tag]")).to_have_count(0)
    assert "the reward block" in left_out(game.live_release.document, Promotion.of(game))
    assert (ad.follow_cta(), ad.faults) == ([target.exit], [])


def test_entries_and_prizes_outlast_a_roll_back_a_move_a_clean_up_and_a_restore(
    page, live_server, member, game, kiosk_path, tmp_path
):
    path = game.get_absolute_url()
    url = live_server.url + path
    member.api("patch", game, variants=[], translations={"de": None, "ar": None})
    member.api("post", game, "publish/")
    assert win_a_mug(page, url, "ada@example.com", "en", "a") == "OWN-1"

    member.press(game, "roll_back", release=1)
    member.press(game, "move", workspace="birch")
    with time_machine.travel(timezone.now() + timedelta(days=30)):
        clean_up()
    assert win_a_mug(page, url, "bo@example.com", "de", "b") == "OWN-2"
    member.api("post", game, "draws/", reserves=1)

    call_command("backup", tmp_path / "backup.zip", stdout=io.StringIO())
    with Installation(tmp_path / "elsewhere") as site:
        site.manage("restore", tmp_path / "backup.zip")
        site.token = User.objects.get().auth_token.key
        site.start()
        play(page, site.url + path, "ada@example.com").expect_scene("limit")
        assert win_a_mug(page, site.url + kiosk_path, "cy@example.com", "ar", "b") == "OWN-3"
        assert site.api("POST", f"games/{game.slug}/draws/1/award/")["awarded"] == 1
        assert len(site.api("GET", f"games/{game.slug}/winners/")["results"]) == 4
