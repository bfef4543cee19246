"""The folder that holds the database, the secret key and the media."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def find_home() -> Path:
    checkout = Path(__file__).resolve().parent.parent
    default = checkout if (checkout / "run").is_file() else Path("~/.pairplay")
    home = Path(os.environ.get("PAIRPLAY_HOME") or default).expanduser().resolve()
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SystemExit(
            f"Cannot use {home} ({error.strerror}): set PAIRPLAY_HOME to a folder you can write to."
        ) from error
    return home


def secret_key(home: Path) -> str:
    path = home / "secret_key"
    if not path.exists():
        # Linking a finished file means that processes starting together all read one whole key.
        with tempfile.NamedTemporaryFile("w", dir=home) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            path.hardlink_to(draft.name)
    return path.read_text().strip()
