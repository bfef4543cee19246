"""Opens a translator's file as grids of text."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import webencodings
from openpyxl.utils.escape import unescape

from builder.admin_kit.spreadsheets import unguarded
from builder.admin_kit.uploaded_workbooks import open_workbook
from builder.translations.sheets.refusal import Refused

MAX_BYTES = 10_000_000
MAX_UNPACKED = 40_000_000  # an xlsx file is a zip
MAX_ROWS = 50_000  # blank ones too, over all sheets
MAX_COLUMNS = 50  # any further ones are not read
TOO_BIG = f"This file is over {MAX_BYTES // 10**6} MB. Import one language at a time."
UNREADABLE = "This file is damaged, or is not a spreadsheet. Save it as xlsx, with no password."
SEPARATORS = ",;\t|"

Grid = list[list[str]]


class Converted(str):
    """What is left of a text that a spreadsheet took for a number, a date or a formula."""


def sheets_in(content: bytes) -> dict[str, Grid]:
    """Returns a workbook's visible sheets by name. Rows that a filter hides are read too."""
    too_large = Refused(
        f"This workbook unpacks to over {MAX_UNPACKED // 10**6} MB. Import one language at a time."
    )
    sheets, room = {}, MAX_ROWS
    with open_workbook(content, MAX_UNPACKED, too_large, Refused(UNREADABLE)) as book:
        for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
            sheet.reset_dimensions()  # some programs state too few rows
            rows = (list(map(_shown, row)) for row in sheet.iter_rows(max_col=MAX_COLUMNS))
            sheets[sheet.title] = _within(room, rows)
            room -= len(sheets[sheet.title])
    return sheets


def text_in(content: bytes) -> str:
    """Decodes a CSV file. Bytes that are not Unicode become U+FFFD, which no text may hold."""
    text: str = webencodings.decode(content, "utf-8")[0]
    if "\0" in text:
        raise Refused(UNREADABLE)
    return text


def first_rows(text: str, separator: str, count: int) -> Grid:
    """Splits the first lines one by one, so that a wrong separator raises nothing."""
    lines = islice(io.StringIO(text, newline=None), count)
    return [_texts(next(csv.reader([line[:2000]], delimiter=separator))) for line in lines]


def grid_in(text: str, separator: str) -> Grid:
    return _within(MAX_ROWS, _records(text, separator))


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines, number = io.StringIO(text, newline=None), 1
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            yield _texts(cells)
            number += 1
    except csv.Error:
        raise Refused(
            f"Row {number:,} has a stray quotation mark, or is far too long. "
            "Correct it, or save the file as xlsx."
        ) from None


def _within(room: int, rows: Iterable[list[str]]) -> Grid:
    if len(grid := list(islice(rows, room + 1))) > room:
        raise Refused(
            f"This file has over {MAX_ROWS:,} rows, counting blank ones. "
            "Delete the blank rows, or import one language at a time."
        )
    return grid


def _shown(cell: Any) -> str:
    if cell.value is None:
        return ""
    if isinstance(cell.value, str) and cell.data_type not in ("e", "f"):
        return _text(unescape(cell.value))
    return Converted(str(cell.value).removesuffix(" 00:00:00"))


def _texts(cells: list[str]) -> list[str]:
    return [_text(cell) for cell in cells[:MAX_COLUMNS]]


def _text(cell: str) -> str:
    lines = cell.replace("_x000D_", "\r").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", unguarded(lines.strip().strip("\ufeff\u200b\x1a")))
