from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from builder.exports import NotExportable
from builder.exports.batches import Batch
from builder.exports.differences import left_out, network_warnings, warnings
from builder.exports.downloads import download
from builder.exports.editions import Edition, pick
from builder.exports.networks import NETWORKS, SIZES
from builder.exports.packages import Package, release_of
from builder.games.management.export_command import ExportCommand
from builder.games.models import Game
from player.page.promotion import Promotion


class Command(ExportCommand):
    help = "Writes a game's live release as a playable ad."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        names = f"{', '.join(NETWORKS)}; all for a zip of them; backup for the backup picture"
        parser.add_argument("--network", required=True, metavar="NAME", help=names)
        parser.add_argument("--size", default="", help=f"for fixed sizes: {', '.join(SIZES)}")
        parser.add_argument("--language", default="", help="by default, the game's own")
        parser.add_argument("--variant", default="", help="by default a, the game itself")
        for name in Batch.LISTS:
            hint = f"with --network all: the {name} to include, separated by commas, or all"
            parser.add_argument(f"--{name}", default="", metavar="LIST", help=hint)

    def content(self, game: Game, **options: Any) -> bytes:
        try:
            release = release_of(game)
            edition = pick(release, options["language"], options["variant"])
            package = self._package(edition, options)
        except NotExportable as refusal:
            raise CommandError(refusal) from None
        missed = left_out(edition.document, Promotion.of(game))
        self.stdout.write(f"Left out of {release}: {', '.join(missed)}.")
        if (network := NETWORKS.get(options["network"].lower())) and network.left_out:
            self.stdout.write(f"Also left out: {network.left_out}")
        found = warnings(edition.document)
        for key, each in NETWORKS.items():
            if options["network"].lower() in (key, "all"):
                found += network_warnings(edition.document, each)
        for warning in found:
            self.stderr.write(f"Warning: {warning}")
        if (suffix := Path(package.name).suffix) != options["out"].suffix.lower():
            self.stderr.write(f"This is a {suffix} file: rename it before you upload it.")
        for note in package.notes:
            self.stdout.write(note)
        return package.content

    def _package(self, edition: Edition, options: dict[str, Any]) -> Package:
        key = options["network"].lower()
        if not Batch.is_asked_for(key, options):
            return download(edition.release, key, options["size"], edition)
        batch = Batch.of(edition, options)
        return batch.whole(lambda done: self.stdout.write(f"Made {done} of {len(batch.orders)}"))
