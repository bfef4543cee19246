"""Reads the files of a game from a folder or a zip. Nothing is ever unpacked to disk."""

import io
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO

from builder.assets import Refused

MAX_FILES = 2000
MAX_TOTAL_BYTES = 500_000_000

Opener = Callable[[], IO[bytes]]


class GameFolder:
    def __init__(self, files: dict[str, Opener]) -> None:
        if len(files) > MAX_FILES:
            raise Refused(f"There are over {MAX_FILES:,} files. Keep only the game's own.")
        # Compressing a folder puts its name, and on a Mac some extra files, around the game.
        paths = {PurePosixPath(name.replace("\\", "/")): opener for name, opener in files.items()}
        found = [p for p in paths if p.name.lower() == "game.json" and "__MACOSX" not in p.parts]
        top = [p for p in found if len(p.parts) == min(len(other.parts) for other in found)]
        if len(top) != 1:
            raise Refused(
                f"There are {len(top)} games here. Import one at a time."
                if top
                else "There is no game.json here. Choose the folder or zip that holds it."
            )
        root = top[0].parent
        self._files = {
            str(path.relative_to(root)): opener
            for path, opener in paths.items()
            if path.is_relative_to(root) and ".." not in path.parts
        }
        self._budget = MAX_TOTAL_BYTES

    @classmethod
    def at(cls, path: Path) -> "GameFolder":
        if path.is_file() and path.name.lower() == "game.json":
            path = path.parent
        if path.is_file():
            return cls.zipped(path)
        if not path.is_dir():
            raise Refused(f"There is no folder or zip at {path}.")
        root = path.resolve()
        inside = (p for p in root.rglob("*") if p.is_file() and p.resolve().is_relative_to(root))
        files = islice(inside, MAX_FILES + 1)
        return cls({p.relative_to(root).as_posix(): partial(io.FileIO, p) for p in files})

    @classmethod
    def zipped(cls, file: Path | IO[bytes]) -> "GameFolder":
        try:
            archive = zipfile.ZipFile(file)
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
            raise Refused("This is not a zip. Choose a zip with game.json in it.") from None
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        # Other methods can unpack gigabytes in one step, whatever size is asked for.
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise Refused("This zip uses an unusual compression. Zip it again with Deflate.")
        return cls({member.filename: partial(archive.open, member) for member in members})

    def read(self, name: str, limit: int) -> bytes:
        try:
            with self._find(name)() as file:
                content = file.read(limit + 1)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
            raise Refused(
                f"“{name}” is damaged or locked. Save it again, with no password."
            ) from None
        self._budget -= len(content)
        if len(content) > limit:
            raise Refused(f"“{name}” is over {limit // 1_000_000} MB. Use a smaller file.")
        if self._budget < 0:
            raise Refused(
                f"The files add up to over {MAX_TOTAL_BYTES // 1_000_000} MB. Shrink them."
            )
        return content

    def _find(self, name: str) -> Opener:
        wanted = str(PurePosixPath(name.replace("\\", "/")))
        if wanted in self._files:
            return self._files[wanted]
        # Windows and macOS ignore case, and macOS spells accents its own way.
        alike = [other for other in self._files if _folded(other) == _folded(wanted)]
        if len(alike) > 1:
            raise Refused(f"“{name}” could be {' or '.join(alike)}. Spell it exactly.")
        if not alike:
            raise Refused(f"There is no “{name}” in the game's folder. Add it, or fix the name.")
        return self._files[alike[0]]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
