"""Tells the marketer what an ad goes without, and what will look or work wrongly in it."""

from urllib.parse import urlsplit

from builder.exports.ad_layers import every_layer
from builder.exports.networks import Network
from builder.games.models.scene import label_of
from player.document import Document
from player.page.assembly import playable
from player.page.promotion import Promotion
from player.releases.facts import FACTS, adapted

LINKS = {
    "cta_url": "the CTA link",
    "app_store_url": "the App Store link",
    "google_play_url": "the Google Play link",
}
STORES = {
    "app_store_url": ("App Store", "iOS", ("apps.apple.com", "itunes.apple.com")),
    "google_play_url": ("Google Play", "Android", ("play.google.com",)),
}
ALWAYS_LEFT_OUT = ["results", "webhooks", "the schedule", "the allowed sites", "host page events"]


def left_out(document: Document, promotion: Promotion | None = None) -> list[str]:
    """Names what the game has, and an ad goes without on every network."""
    ad = adapted(document, "in_ads")
    changed = (FACTS[name] for name in FACTS if ad.get(name) != document.get(name))
    missed = [facts["missed_as"] for facts in changed if "missed_as" in facts]
    blocks = {layer["type"] for _, layer in every_layer(playable(document))}
    live = promotion or Promotion()
    # An ad's reward block can show only a shared code.
    empties_reward = document["reward_code"] == "unique" or (
        live.has_prizes and document["reward_code"] == "none"
    )
    # These settings keep their value in an ad, but lose what a server or storage gave them.
    weakened = {
        "the message for a winner with no code": document["reward_code"] == "unique",
        "remembering a won code": document["reward_code"] == "shared",
        "the reward block": "reward" in blocks and empties_reward,
        "the leaderboard block": "leaderboard" in blocks and document["leaderboard"],
        "best times": document["save_progress"],
        "the coin total from earlier visits": document["coins"],
        "opening the link in the same tab": document["cta_target"] == "same_tab",
    }
    promoted = {
        "prizes (and any sentence with {prize})": live.has_prizes,
        "the limit on entries": live.entries,
        "the limit on rounds": live.rounds,
        "confirming the email address": live.verifies_email,
    }
    lost = (name for name, is_used in (weakened | promoted).items() if is_used)
    return [*ALWAYS_LEFT_OUT, *missed, *lost]


def warnings(document: Document) -> list[str]:
    """Warns of what is wrong in the ad on every network."""
    if document["reward_code"] == "shared":
        return []
    shown = playable(document)
    texts = {
        f"the {label_of(kind).lower()}’s {part}": scene[part]
        for kind, scene in shown["scenes"].items()
        if kind not in shown["layers"]
        for part in ("headline", "text")
    } | {label: str(document.get(name)) for name, label in LINKS.items()}
    texts |= {
        f"the {label_of(kind).lower()}’s layer “{layer['id']}”": layer.get("text", "")
        for kind, layer in every_layer(shown)
    }
    if not (places := [place for place, text in texts.items() if "{code}" in text]):
        return []
    unique = document["reward_code"] == "unique"
    cause = "An ad cannot give unique codes" if unique else "The game has no code"
    return [
        f"{cause}, so {{code}} is left blank in {' and '.join(places)}. "
        "Export a copy of the game that has a shared code, or that does without {code}."
    ]


def network_warnings(document: Document, network: Network) -> list[str]:
    """Warns of what is wrong in the ad on this network alone."""
    if not network.needs_store_links:
        return []
    cta_host = urlsplit(document["cta_url"]).hostname
    missing = [
        (store, system)
        for name, (store, system, hosts) in STORES.items()
        if not document.get(name) and cta_host not in hosts
    ]
    if not missing:
        return []
    stores, systems = zip(*missing, strict=True)
    return [
        f"{network.title} advertises apps, but the game has no {' or '.join(stores)} link. "
        f"Add one if the ad runs on {' or '.join(systems)}, and publish again."
    ]
