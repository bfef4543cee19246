"""Opens an uploaded xlsx file, which is a zip that may unpack to any size."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import openpyxl


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


@contextmanager
def open_workbook(
    content: bytes, most_bytes: int, too_large: Exception, damaged: Exception, **options: bool
) -> Iterator[Any]:
    """Rows are parsed as they are read, so another kind of error in the block is `damaged` too."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # zipfile unpacks no more than a member's stated size, so it can be believed.
            if sum(member.file_size for member in archive.infolist()) > most_bytes:
                raise too_large
        with (
            warnings.catch_warnings(action="ignore"),  # about styles that openpyxl lacks
            closing(openpyxl.load_workbook(io.BytesIO(content), read_only=True, **options)) as book,
        ):
            yield book
    except type(damaged):
        raise
    except Exception:  # openpyxl has no one error for a broken file
        raise damaged from None
