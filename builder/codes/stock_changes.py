"""Adds, strikes off and removes codes. Each batch commits with its count, so a repeat is safe."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet

from builder.codes.models import StruckCode
from builder.database.batches import at_once, paced
from player.models import Campaign, Code, Prize, Stock
from player.rewards.stock import locked_stock

LOW = 0.1  # stock is low at this share of the codes that were unused after the last list was added


class Added(NamedTuple):
    added: int
    repeated: list[str]  # more than once in the list
    known: list[str]  # already in the game: unused, issued or struck off


class Struck(NamedTuple):
    struck: int  # were unused
    unknown: int  # not in the game, and now barred from it
    spent: int  # were issued or struck off before


def add(
    campaign: Campaign, codes: Sequence[str], *, dry_run: bool = False, prize: Prize | None = None
) -> Added:
    """Adds codes to a prize, or to the game's own list. A code can be in only one of them."""
    counts = Counter(codes)
    known = []
    for batch in (at_once if dry_run else paced)(list(counts)):
        found = _known(campaign, batch)
        if not dry_run and (new := [text for text in batch if text not in found]):
            found |= _add_batch(campaign, new, prize)
        known += [text for text in batch if text in found]
    return Added(len(counts) - len(known), [text for text in counts if counts[text] > 1], known)


def strike_off(campaign: Campaign, codes: Sequence[str], *, dry_run: bool = False) -> Struck:
    """Keeps codes from going out, even if a list that holds them is added later."""
    texts, struck, unknown = list(dict.fromkeys(codes)), 0, 0
    for batch in (at_once if dry_run else paced)(texts):
        stored = dict(campaign.codes.filter(text__in=batch).values_list("text", "issued_at"))
        unused = [text for text, issued_at in stored.items() if not issued_at]
        absent = set(batch) - set(stored) - _struck(campaign, batch)
        struck += len(unused) if dry_run else _strike_batch(campaign, [*unused, *absent])
        unknown += len(absent)
    return Struck(struck, unknown, len(texts) - struck - unknown)


def remove_unused(campaign: Campaign, prize: Prize | None = None) -> int:
    """Deletes the codes of one list that are unused now, and gives their number."""
    total, unused = 0, campaign.codes.filter(issued_at=None, prize=prize)
    for keys in paced(list(unused.values_list("pk", flat=True))):
        with transaction.atomic():
            total += _delete_unused(locked_stock(campaign), Code.objects.filter(pk__in=keys))
    return total


def _delete_unused(stock: Stock, codes: QuerySet[Code]) -> int:
    """Deletes those that are unused, and takes each off the count of the list that it was in."""
    unused = codes.filter(issued_at=None)
    lists: Counter[int | None] = Counter(unused.values_list("prize", flat=True))
    unused.delete()
    stock.unused -= lists[None]
    stock.save()
    for prize in filter(None, lists):
        Prize.objects.filter(pk=prize).update(unused_codes=F("unused_codes") - lists[prize])
    return lists.total()


def _struck(campaign: Campaign, texts: Sequence[str]) -> set[str]:
    found = StruckCode.objects.filter(campaign=campaign, text__in=texts)
    return set(found.values_list("text", flat=True))


def _known(campaign: Campaign, texts: Sequence[str]) -> set[str]:
    stored = campaign.codes.filter(text__in=texts).values_list("text", flat=True)
    return set(stored) | _struck(campaign, texts)


def _add_batch(campaign: Campaign, texts: Sequence[str], prize: Prize | None) -> set[str]:
    """Adds codes, and returns those that someone else has added since they were looked for."""
    codes = [Code(campaign_id=campaign.pk, prize=prize, text=text) for text in texts]
    with transaction.atomic():
        stock = locked_stock(campaign)
        known = _known(campaign, texts)
        new = [code for code in codes if code.text not in known]
        # This way no keys come back. Each fetched row would wait for the GIL, with the lock held.
        Code.objects.bulk_create(new, ignore_conflicts=True)
        if prize:
            more = F("unused_codes") + len(new)
            Prize.objects.filter(pk=prize.pk).update(has_codes=True, unused_codes=more)
        else:
            stock.unused += len(new)
            stock.low_at = ceil(stock.unused * LOW)
            stock.save()
    return known


def _strike_batch(campaign: Campaign, texts: Sequence[str]) -> int:
    struck = [StruckCode(campaign_id=campaign.pk, text=text) for text in texts]
    named = campaign.codes.filter(text__in=texts).values("pk")
    with transaction.atomic():
        stock = locked_stock(campaign)
        StruckCode.objects.bulk_create(struck, ignore_conflicts=True)
        return _delete_unused(stock, Code.objects.filter(pk__in=named))
