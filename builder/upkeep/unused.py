"""Finds the uploads and files that nothing uses."""

import json
import re
from contextlib import suppress
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import Exists, ManyToOneRel, Model, OuterRef, QuerySet
from django.utils import timezone

from builder.assets.models import Holding
from builder.assets.uploads import KINDS, Asset
from builder.games.models import Translation, Variant
from builder.games.overlays.uploads import upload_places
from builder.games.prize_tiers import upload_of
from builder.upkeep import trash
from player.models import Prize, Release

GRACE = timedelta(days=7)  # an editor may stay open this long with an upload that is not saved
FOLDERS = ["pictures", "fonts", "masters", "sounds"]
OVERLAYS = (Translation, Variant)  # they name uploads by id, with no foreign key
STORED_NAME = re.compile(r"[a-z]+/[0-9a-f]{32}\w*\.[a-z0-9]+")


def remove_unused_uploads() -> int:
    """Removes unused uploads' rows. Their files stay while a release or upload needs them."""
    removed, overlaid = 0, _overlaid_uploads() | _prize_uploads()
    for kind in KINDS.values():
        unused = _unused(kind)
        for key in set(unused.values_list("pk", flat=True)) - overlaid:
            # Asked again under the lock. If a draft takes it even so, its foreign key objects.
            with suppress(IntegrityError):
                with transaction.atomic():
                    asset = unused.select_for_update().filter(pk=key).first()
                    count = asset.delete()[0] if asset and not _is_named(key) else 0
                    if count:
                        Holding.objects.filter(upload=key).delete()
                removed += count
    return removed


def trash_unused_files() -> int:
    """Moves unused files to the trash, and puts back any there that are needed.

    An upload that finds its file already stored does not write it again, so it may come to rely
    on a file that is being moved. If its row is saved before the second look here, that look puts
    the file back. If it is saved later, the file is in the trash by then, for `rescue_files`.
    """
    needed = _needed_files()
    stored = (name for folder in FOLDERS for name in trash.files_in(folder))
    spare = (name for name in stored if name not in needed and STORED_NAME.fullmatch(name))
    moved = set()
    try:
        for name in spare:
            if trash.is_older_than(GRACE, name):
                trash.discard(name)
                moved.add(name)
    finally:
        needed = _needed_files() if moved else needed
        for name in trash.contents() & needed:
            trash.put_back(name)
    return len(moved - needed)


def empty_trash() -> int:
    return trash.empty(but_for=_needed_files())


def rescue_files(instance: Asset, created: bool, **kwargs: object) -> None:
    """Takes a new upload's files out of the trash."""

    def rescue() -> None:
        for name in instance.stored_files:
            trash.put_back(name)

    if created:
        transaction.on_commit(rescue)


def _unused(kind: type[Asset]) -> QuerySet[Asset]:
    unused = kind.objects.filter(created_at__lt=timezone.now() - GRACE)
    for relation in kind._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            users: QuerySet[Model] = QuerySet(relation.field.model)
            unused = unused.filter(~Exists(users.filter(**{relation.field.name: OuterRef("pk")})))
    return unused


def _overlaid_uploads() -> set[str]:
    return {
        part[name]
        for model in OVERLAYS
        for changes in model.objects.values_list("changes", flat=True).iterator(100)
        for part, name in upload_places(changes)
    }


def _is_named(key: str) -> bool:
    """Catches a translation, a variant or a prize that took the upload while the clean-up ran."""
    users = [model.objects.filter(changes__icontains=key) for model in OVERLAYS]
    return any(each.exists() for each in [*users, Prize.objects.filter(picture__upload=key)])


def _prize_uploads() -> set[str]:
    return set(filter(None, map(upload_of, Prize.objects.only("picture").iterator())))


def _needed_files() -> set[str]:
    # Uploads first: one that is gone by then had every release made from it committed earlier.
    needed: set[str] = set()
    for kind in KINDS.values():
        for asset in kind.objects.iterator(100):
            needed.update(asset.stored_files)
    for document in Release.objects.order_by().values_list("document", flat=True).iterator(100):
        # The whole text is searched, so that a new setting's files are safe without a change here.
        needed.update(STORED_NAME.findall(json.dumps(document)))
    return needed
