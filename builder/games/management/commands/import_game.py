from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from builder.assets import Refused
from builder.database.migrating import DatabaseCommand
from builder.games.checks import check
from builder.games.drafts import Draft, Overtaken
from builder.games.files.folders import GameFolder
from builder.games.files.importing import note_on_prizes, read_draft, save_imported
from builder.games.files.placing import workspace_named
from builder.games.publishing import NotPublishable


class Command(DatabaseCommand):
    help = "Reads a folder or zip with game.json. A known slug updates that game's draft."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path)
        parser.add_argument("--publish", action="store_true", help="make it live as well")
        parser.add_argument(
            "--workspace", metavar="SLUG", help="where it goes, whatever the file says"
        )

    def handle(self, path: Path, publish: bool, **options: Any) -> None:
        try:
            chosen = workspace_named(options["workspace"]) if options["workspace"] else None
            draft = read_draft(GameFolder.at(path), workspace=chosen)
            note = note_on_prizes(draft)
            game = save_imported(draft, publish)
        except (Refused, Overtaken) as refusal:
            raise CommandError(f"Nothing was imported.\n{refusal}") from None
        except NotPublishable as refusal:
            causes = "\n".join(f"{error.field}: {error.message}" for error in refusal.errors)
            raise CommandError(f"Nothing was imported: it cannot be published.\n{causes}") from None
        for finding in check(Draft.of(game)):
            self.stdout.write(f"{finding.level.title()} at {finding.field}: {finding.message}")
        if note:
            self.stdout.write(note)
        state = f"is live at {game.get_absolute_url()}" if publish else "is saved as a draft"
        self.stdout.write(f"“{game.name}” ({game.slug}) {state}")
