"""What a game's page gains and loses at a kiosk."""

from contextlib import suppress
from datetime import datetime
from functools import cache
from hashlib import sha256
from typing import NamedTuple, Self

from django.urls import reverse
from segno import DataOverflowError

from player.document import Document
from player.kiosk.qr_codes import qr_code
from player.models import Campaign, Release
from player.page.assembly import BUNDLES

KIOSK_PARTS = ["kiosk"]
# These keep something of one visitor for the next, open links, or change a link after its QR code
# is drawn.
LEFT_OUT = {"storage", "kept_code", "kept_entry", "frame", "cta_utm"}
LINKS = ("cta_url", "rules_url", "lead_terms_url", "lead_privacy_url")


class Kiosk(NamedTuple):
    """All that a kiosk's pages are made from, so that it can be their cache's key."""

    slug: str
    secret: str
    release: Release
    published_at: datetime  # since a release's id can be reused
    scene: str | None  # if the game is closed
    idle: int
    ends_at: datetime | None
    origin: str

    @classmethod
    def of(cls, campaign: Campaign, release: Release, origin: str) -> Self:
        return cls(
            campaign.slug,
            campaign.kiosk_secret,
            release,
            release.published_at,
            campaign.closed_scene(),
            campaign.kiosk_idle,
            campaign.ends_at,
            origin,
        )

    @property
    def path(self) -> str:
        return reverse("player:kiosk", args=[self.slug, self.secret])

    @property
    def play_path(self) -> str:
        return reverse("player:page", args=[self.slug])

    @property
    def version(self) -> str:
        """Changes whenever a page would, which tells a device that its copy is out of date."""
        return sha256(repr(self).encode() + _runtime_hash()).hexdigest()[:20]

    def config(self, shown: Document) -> dict[str, object]:
        play = self.origin + self.play_path
        return {
            "secret": self.secret,
            "idle": self.idle,
            "version": self.version,
            "worker": f"{self.path}worker.js",
            "scope": self.path,
            "play": play,
            "qr": _qr_codes([play, *(str(shown.get(name) or "") for name in LINKS)]),
            "ends_at": self.ends_at and int(self.ends_at.timestamp() * 1000),
        }


def kiosk_parts(hosted: list[str]) -> list[str]:
    return [*(part for part in hosted if part not in LEFT_OUT), *KIOSK_PARTS]


def _qr_codes(links: list[str]) -> dict[str, str]:
    codes = {}
    for link in filter(None, links):
        with suppress(DataOverflowError):  # no QR code holds more than 2,953 bytes
            codes[link] = qr_code(link.replace("{code}", ""))
    return codes


@cache
def _runtime_hash() -> bytes:
    return sha256(b"".join(path.read_bytes() for path in sorted(BUNDLES.iterdir()))).digest()
