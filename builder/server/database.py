"""Keeps the database's tables up to date, so that nobody has to remember to migrate."""

from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor


def migrate_if_needed() -> None:
    try:
        executor = MigrationExecutor(connection)
    except OperationalError as error:
        cause = str(error).strip().splitlines()[0]
        raise CommandError(f"Cannot open the database ({cause}). Check DATABASE_URL.") from None
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False)


class DatabaseCommand(BaseCommand):
    """A command that works on a new or upgraded installation too."""

    def execute(self, *args: Any, **options: Any) -> Any:
        migrate_if_needed()
        return super().execute(*args, **options)
