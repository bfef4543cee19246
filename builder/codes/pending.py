"""Keeps a list between its upload and its confirmation, and no longer."""

import json
import zlib
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from builder.codes.models import PendingList
from builder.codes.rows import Kept, Row, Ruined
from builder.codes.sources import Source
from player.models import Campaign, Prize

LIFE = timedelta(hours=1)
KINDS: list[type[str]] = [str, Kept, Ruined]


def lists_of(campaign: Campaign, owner_id: int) -> QuerySet[PendingList]:
    fresh = PendingList.objects.filter(created_at__gte=timezone.now() - LIFE)
    return fresh.filter(campaign=campaign, owner_id=owner_id).defer("content")


def hold(
    campaign: Campaign,
    owner_id: int,
    source: Source,
    file_name: str,
    *,
    strikes_off: bool,
    prize: Prize | None = None,
) -> PendingList:
    """Stores a list in place of any that this person left waiting for the same purpose."""
    content = _packed(source)
    lists_of(campaign, owner_id).filter(strikes_off=strikes_off, outcome="").delete()
    return PendingList.objects.create(
        campaign=campaign,
        owner_id=owner_id,
        prize=prize,
        strikes_off=strikes_off,
        file_name=file_name,
        content=content,
    )


def source_of(pending: PendingList) -> Source:
    stored = json.loads(zlib.decompress(pending.content))
    if isinstance(stored, str):
        return stored
    return {
        name: [Row(n, {at: KINDS[kind](text) for at, kind, text in cells}) for n, cells in rows]
        for name, rows in stored.items()
    }


def finish(pending: PendingList, outcome: str) -> None:
    PendingList.objects.filter(pk=pending.pk).update(content=b"", outcome=outcome)


def remove_expired_lists() -> int:
    expired = PendingList.objects.filter(created_at__lt=timezone.now() - LIFE)
    return expired.delete()[0] if expired.exists() else 0  # a mere look takes no lock


def _packed(source: Source) -> bytes:
    """Packs a workbook as its cells, since opening a large one again would take seconds."""
    stored: object = source
    if not isinstance(source, str):
        stored = {
            name: [
                (n, [(at, KINDS.index(type(cell)), cell) for at, cell in cells.items()])
                for n, cells in rows
            ]
            for name, rows in source.items()
        }
    return zlib.compress(json.dumps(stored).encode(), 1)
