from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from builder.upkeep.backing_up import back_up


class Command(BaseCommand):
    help = "Writes the database, the secret key and the media to one zip, even while serving."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="the file, or a folder to put a dated file in")

    def handle(self, path: Path, **options: Any) -> None:
        if path.is_dir():
            path /= f"pairplay-{timezone.now():%Y-%m-%d-%H%M%S}.zip"
        elif not (path.suffix or path.exists()):
            raise CommandError(f"There is no folder {path}. Make it, or name a .zip file.")
        back_up(path)
        self.stdout.write(f"Backed up to {path} ({path.stat().st_size / 10**6:,.1f} MB).")
        self.stdout.write("It holds secrets: keep it private, and on another machine.")
