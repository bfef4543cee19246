"""What a page must know of a campaign's prizes and entry limits, which change with no publish."""

from typing import NamedTuple, Self

from player.document import Document
from player.models import Campaign


class Promotion(NamedTuple):
    """The live settings that shape a page. It is part of the key under which a page is cached."""

    has_prizes: bool = False
    mails_prizes: bool = False
    entries: int | None = None
    is_daily: bool = False
    rounds: int | None = None
    verifies_email: bool = False
    refuses_disposable: bool = False

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        entries = campaign.entries_per_person
        return cls(
            has_prizes=campaign.has_prizes,
            mails_prizes=campaign.has_prizes and campaign.mail_prizes,
            entries=entries,
            is_daily=bool(entries) and campaign.entries_period == "day",
            rounds=campaign.rounds_per_entry,
            verifies_email=campaign.verify_email,
            refuses_disposable=campaign.refuse_disposable,
        )

    def config(self) -> dict[str, object]:
        settings = {
            "mail_prizes": self.mails_prizes,
            "rounds_per_entry": self.rounds,
            "entries_per_day": self.is_daily and self.entries,
        }
        return {name: value for name, value in settings.items() if value}


def promotion_parts(document: Document, promotion: Promotion, keeps: bool = True) -> list[str]:
    """Lists the parts that follow the hosted ones. `keeps` lets them use the browser's storage."""
    takes_entries = document["lead_form"] != "none" and any(promotion)
    used = {
        "storage": keeps and promotion.has_prizes,
        "packed": promotion.has_prizes,
        "limit": promotion.rounds or (takes_entries and promotion.entries),
        "rounds": promotion.rounds,
        "entries": takes_entries,
        "confirming": takes_entries and promotion.verifies_email,
        "kept_entry": keeps and takes_entries,
        "open_entry": keeps and promotion.entries and document["lead_form"] == "before_play",
        "prizes": promotion.has_prizes,
        "kept_prizes": keeps and promotion.has_prizes,
    }
    return [name for name, wanted in used.items() if wanted]


def closed_promotion_parts(promotion: Promotion) -> list[str]:
    """Lists the parts with which a closed game still shows a winner their prize."""
    return ["storage", "prizes", "kept_prizes"] if promotion.has_prizes else []
