from collections.abc import Iterator
from typing import Any

from django.db.models import Q, QuerySet

BATCH = 2000


def oldest_first(rows: QuerySet[Any], *fields: str) -> Iterator[tuple[Any, ...]]:
    """A short query for each batch, so that a slow download holds no snapshot open."""
    ordered = rows.order_by("created_at", "pk").values_list("created_at", "pk", *fields)
    batch = list(ordered[:BATCH])
    while batch:
        yield from batch
        when, pk = batch[-1][:2]
        later = Q(created_at__gt=when) | Q(pk__gt=pk)
        batch = list(ordered.filter(later, created_at__gte=when)[:BATCH])
