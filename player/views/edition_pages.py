"""What a page gains when its game has several languages or variants."""

from django.utils.html import format_html

from player.languages import name_of
from player.page import Page
from player.views.choosing import Choice, Offer


def switch_parts(is_wanted: bool, offer: Offer) -> list[str]:
    return ["controls", "languages"] if is_wanted and offer.languages[1:] else []


def edition_config(offer: Offer, choice: Choice, switch: list[str]) -> dict[str, object]:
    """Tells the page which edition it is, and its switch which languages there are."""
    config: dict[str, object] = {"language": choice.language} if offer.has_editions else {}
    if offer.weights:
        config |= {"variant": choice.variant, "forced": choice.forced}
    if switch:
        config["languages"] = [[code, name_of(code, code)] for code in offer.languages]
    return config


def marked(page: Page, choice: Choice) -> Page:
    """Names the variant on the game's root."""
    root = format_html('<main data-variant="{}"', choice.variant)
    return page._replace(html=page.html.replace("<main", root, 1))
