"""The `pairplay` command."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith(("--port", "--host", "--workers")):
        arguments.insert(0, "start")
    execute_from_command_line(["pairplay", *arguments])
