"""Renders the big screen's page. Its script fills in the leaderboard."""

from django.template.loader import render_to_string

from player.kiosk.qr_codes import qr_code
from player.languages import translate
from player.languages.codes import well_formed
from player.languages.defaults import UNAVAILABLE
from player.models import Release
from player.page import Page
from player.page.assembly import bundle, inert_json
from player.page.policy import Policy
from player.page.rendering import stored_url
from player.page.theme import theme
from player.page.words import wording
from player.releases.public import closed, titled


def version_of(release: Release, scene: str | None) -> str:
    """Changes when the page does, which tells a running screen to load it again."""
    return f"{release.number}{scene or ''}"


def render_screen(release: Release, language: str, scene: str | None, play_url: str) -> Page:
    document = release.edition(language=language)
    shown = closed(document, scene) if scene else titled(document)

    def word(key: str) -> str:
        return wording(key, shown["words"], shown["language"])

    headline = shown["scenes"][scene]["headline"] if scene else ""
    config = {
        "locale": well_formed(shown["language"]) or "en",
        "words": {
            "level": word("level_number"),
            "empty": "" if scene else word("leaderboard_empty"),
            "none": headline if scene == "coming_soon" else word("screen_no_board"),
            "gone": translate(UNAVAILABLE[0], shown["language"]),
        },
    }
    policy = Policy(stored_url)
    style, script = theme(shown, policy.allowed_url) + bundle("screen.css"), bundle("screen.js")
    context = {
        "document": shown,
        "version": version_of(release, scene),
        "logo": shown["logo"] and policy.allowed_url(shown["logo"]),
        "heading": word("leaderboard_title"),
        "offline": word("leaderboard_offline"),
        "qr_code": scene != "ended" and qr_code(play_url),
        "invitation": headline if scene == "ended" else word("screen_scan"),
        "address": play_url.partition("://")[2].removesuffix("/"),
        "config": inert_json(config),
        "style": style,
        "script": script,
    }
    return Page(render_to_string("player/screen.html", context), policy.text(style, script))
