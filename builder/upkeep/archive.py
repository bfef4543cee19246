"""The backup file, a zip, and the kind of installation that it can hold."""

import json
import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.core.files.storage import FileSystemStorage, storages
from django.core.management.base import CommandError
from django.db import connection

FORMAT = 1
MANIFEST, DATABASE, SECRET_KEY, MEDIA = "backup.json", "pairplay.sqlite3", "secret_key", "media"
DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError)


def format_of(path: Path) -> object:
    """The format that a backup states, or None for any other file."""
    try:
        with ZipFile(path) as archive, archive.open(MANIFEST) as manifest:
            return json.loads(manifest.read(1000))["pairplay_backup"]
    except (*DAMAGE, OSError, TypeError):
        return None


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def require_embedded() -> None:
    is_sqlite = connection.vendor == "sqlite"
    is_on_disk = isinstance(storages["default"], FileSystemStorage)
    if is_sqlite and is_on_disk:
        return
    database = "sqlite3's .backup" if is_sqlite else "pg_dump --format=custom and pg_restore"
    media = f"{settings.MEDIA_ROOT} with rsync" if is_on_disk else "the bucket with rclone sync"
    raise CommandError(
        "backup and restore cover only SQLite with media on disk. "
        f"Here, use {database} for the database, then copy {media}. Keep the secret key too."
    )
