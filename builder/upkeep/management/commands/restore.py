import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from builder.settings.home import secret_key
from builder.upkeep.restoring import restore


class Command(BaseCommand):
    help = "Puts a backup into PAIRPLAY_HOME. The server must be stopped."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="a file that backup wrote")
        parser.add_argument(
            "--replace", action="store_true", help="set aside the database that is there"
        )

    def handle(self, path: Path, replace: bool, **options: Any) -> None:
        aside = restore(path, replace=replace)
        self.stdout.write(f"Restored into {settings.PAIRPLAY_HOME}. Start Pairplay to serve it.")
        if aside:
            self.stdout.write(f"The database that was there is now in {aside}.")
        self.stdout.write(
            "Warning: unique codes that were issued after this backup was made count as unused, "
            "and will go out again. Before visitors return, strike them off on each game's Codes "
            "tab. docs/operators/backups.md says how."
        )
        self.stdout.write(
            "Warning: prizes that were won after this backup was made count as not won, and will "
            "go out again. Before visitors return, lower each one's stock on the Prizes tab."
        )
        given_key = os.environ.get("PAIRPLAY_SECRET_KEY")
        if given_key and given_key != secret_key(settings.PAIRPLAY_HOME):
            self.stdout.write(
                "PAIRPLAY_SECRET_KEY is not the backup's key. Unset it, or people must sign in "
                "again, and an email that has had its one code can get another."
            )
