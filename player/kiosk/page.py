"""What a game's page gains and loses at a kiosk."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple, Self

from django.urls import reverse
from django.utils.crypto import salted_hmac
from segno import DataOverflowError

from player.document import Document
from player.kiosk.qr_codes import qr_code
from player.models import Campaign
from player.page.promotion import Promotion
from player.page.rendering import stored_url

# These keep something of one visitor for the next, open links, or change a link after its QR code
# is drawn.
LEFT_OUT = {"storage", "kept_code", "frame", "cta_utm"}
LINKS = ("cta_url", "rules_url", "lead_terms_url", "lead_privacy_url")


class Kiosk(NamedTuple):
    """The live state that a kiosk's page holds. It is part of the page's cache key."""

    slug: str
    secret: str
    idle: int
    ends_at: datetime | None
    promotion: Promotion

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        return cls(
            campaign.slug,
            campaign.kiosk_secret,
            campaign.kiosk_idle,
            campaign.ends_at,
            Promotion.of(campaign),
        )

    @property
    def path(self) -> str:
        return reverse("player:kiosk", args=[self.slug, self.secret])

    @property
    def pin(self) -> str:
        """Six digits for staff, which a visitor cannot work out from the address bar."""
        digest = salted_hmac("kiosk-pin", self.secret, algorithm="sha256").hexdigest()
        return f"{int(digest, 16) % 10**6:06}"

    def config(self, shown: Document) -> dict[str, object]:
        worker = reverse("player:kiosk-worker", args=[self.slug])
        return {
            "secret": self.secret,
            "idle": self.idle,
            "pin": self.pin,
            "ends_at": round(self.ends_at.timestamp() * 1000) if self.ends_at else None,
            "worker": worker,
            "scope": worker.removesuffix("worker.js"),
            "qr": _qr_codes([str(shown.get(name) or "") for name in LINKS]),
            "files": sorted(set(_file_urls(shown))),
        }

    def manifest(self, shown: Document) -> dict[str, str]:
        """Describes the kiosk as a web app, since only an installed page stays full screen."""
        return {
            "name": shown["name"],
            "start_url": self.path,
            "scope": self.path,
            "display": "fullscreen",
            "background_color": shown["background_colour"],
            "theme_color": shown["background_colour"],
        }


def kiosk_parts(hosted: list[str]) -> list[str]:
    return [*(part for part in hosted if part not in LEFT_OUT), "kiosk"]


def _qr_codes(links: list[str]) -> dict[str, str]:
    """Draws each link without its {code}. The page may know the link with or without that."""
    codes = {}
    for link in filter(None, links):
        bare = link.replace("{code}", "")
        with suppress(DataOverflowError):  # no QR code holds more than 2,953 bytes
            codes[link] = codes[bare] = qr_code(bare)
    return codes


def _file_urls(value: object) -> Iterator[str]:
    if isinstance(value, dict) and "file" in value:
        yield stored_url(value)  # type: ignore[arg-type]
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _file_urls(each)
