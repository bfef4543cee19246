"""Turns pasted text, a CSV file or an xlsx file into rows of cells."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from datetime import date, time, timedelta
from itertools import islice
from typing import Any, NamedTuple

import openpyxl

MAX_BYTES = 20_000_000
MAX_UNPACKED = 30_000_000  # bytes in an xlsx file, which is a zip
MAX_ROWS = 200_000  # blank ones too, over all sheets
MAX_COLUMNS = 100  # later ones are not read
MAX_SHEETS = 50
EXCEL_DIGITS = 15
SEPARATORS = "\t;,|"
PADDING = " \t\r\n\xa0\u202f\u3000\ufeff\u200b\u200e\u200f\u2060\x1a"
MARKS = {  # UTF-32's first, since one begins with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
AS_TEXT = re.compile(r'="(.*)"|[\'’](.+?)\'?')


class Unreadable(Exception):
    """Says what is wrong with a list, and how to put it right."""


class Kept(str):
    """Marked as text, so a spreadsheet has not changed it."""


class Ruined(str):
    """What is left of a cell that a spreadsheet took for a date or a sum."""


class Row(NamedTuple):
    number: int
    cells: dict[int, str]  # the filled ones, by column


Sheets = dict[str, list[Row]]


def sheets_in_file(content: bytes) -> Sheets:
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(
            "This is an old .xls file, or one with a password. Save it as .xlsx, without one."
        )
    text = _decoded(content)
    if "\0" in text or text.startswith(("%PDF", "{\\rtf", "<")):
        raise Unreadable("This is not a CSV or xlsx file. Save the list as one, or paste it.")
    return sheets_in_text(text)


def sheets_in_text(text: str) -> Sheets:
    lines = list(islice(io.StringIO(text.lstrip("\ufeff"), newline=None), MAX_ROWS + 1))
    if len(lines) > MAX_ROWS:
        raise _too_long()
    lines = ["" if line.startswith("```") else line for line in lines]  # as copied from a chat
    if lines and (stated := re.match(r'"?sep=(.)', lines[0], re.IGNORECASE)):
        separator, lines[0] = stated[1], ""
    else:
        separator = max(SEPARATORS, key=lambda each: _evenness(lines, each))
    rows, number = [], 1
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        for cells in reader:
            rows.append(_row(number, map(_text, cells[:MAX_COLUMNS])))
            number = reader.line_num + 1
    except (csv.Error, ValueError):
        raise Unreadable(
            f"Row {number:,} has a stray quotation mark, or is far too long. "
            "Correct it, and put each code on a line of its own."
        ) from None
    return {"": [row for row in rows if row.cells]}


def _decoded(content: bytes) -> str:
    """Bytes of an unknown encoding become U+FFFD, which matters only inside a code."""
    encoding = next((name for mark, name in MARKS.items() if content.startswith(mark)), None)
    if not encoding and b"\0" in content[:2]:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    if encoding:
        return content.decode(encoding, "replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.replace(b"\xa0", b" ").decode("ascii", "replace").lstrip("\ufffd")


def _evenness(lines: list[str], separator: str) -> tuple[int, int]:
    """How many of the first rows this separator splits alike, and into how many cells."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        sample = csv.reader(islice(filter(str.strip, lines), 200), delimiter=separator)
        widths.update(len(cells) for cells in sample if len(cells) > 1)
    return max(((rows, width) for width, rows in widths.items()), default=(0, 0))


def _row(number: int, cells: Iterable[str]) -> Row:
    return Row(number, {column: cell for column, cell in enumerate(cells) if cell})


def _text(cell: str) -> str:
    cell = cell.strip(PADDING)
    if marked := AS_TEXT.fullmatch(cell):
        return Kept((marked[1] or marked[2] or "").strip(PADDING))
    return cell


def _workbook(content: bytes) -> Sheets:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # zipfile unpacks no more than a member's stated size, so it can be believed.
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise Unreadable(
                    f"This workbook unpacks to over {MAX_UNPACKED // 10**6} MB. "
                    "Copy the codes alone into a new one, or save it as CSV."
                )
        with warnings.catch_warnings(action="ignore"):  # about styles that openpyxl lacks
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            with closing(book):
                return dict(_visible_sheets(book))
    except Unreadable:
        raise
    except Exception:  # openpyxl has no one error for a broken file
        raise Unreadable(
            "This file is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV."
        ) from None


def _visible_sheets(book: Any) -> Iterator[tuple[str, list[Row]]]:
    if len(book.worksheets) > MAX_SHEETS:
        raise Unreadable(f"This workbook has over {MAX_SHEETS} sheets. Save one of them as CSV.")
    room = MAX_ROWS
    for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
        sheet.reset_dimensions()  # some programs state too few rows
        rows = []
        for number, cells in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS), 1):
            if (room := room - 1) < 0:
                raise _too_long()
            filled = [(n, _shown(cell)) for n, cell in enumerate(cells) if cell.value is not None]
            rows.append(Row(number, {column: text for column, text in filled if text}))
        yield sheet.title, [row for row in rows if row.cells]


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool | date | time | timedelta) or cell.data_type == "e":
        return Ruined(str(value).removesuffix(" 00:00:00"))
    if isinstance(value, str):
        return _text(value)
    if abs(value) >= 10**EXCEL_DIGITS:
        return Ruined(f"{value:.2E}")
    if value < 0 or value % 1:
        return Ruined(value)
    return _formatted(int(value), cell.number_format)


def _formatted(number: int, number_format: str) -> str:
    """As Excel shows it under a format such as 00000, 000-000 or "VIP"0000."""
    pattern = re.sub(r"\[[^]]*]|[_*].", "", number_format.partition(";")[0])
    parts = re.findall(r'"[^"]*"|\\.|.', pattern)
    places = [index for index, part in enumerate(parts) if part in "0#"]
    if {"E", "%", "/"} & set(parts) and places:
        return Ruined(f"{number:.2E}" if "E" in parts else number)
    if not places or {".", ","} & set(parts):
        return str(number)
    digits = list(str(number))
    shown = [part.strip('"').removeprefix("\\") for part in parts]
    for index in reversed(places):
        shown[index] = digits.pop() if digits else parts[index].strip("#")
    shown[places[0]] = "".join(digits) + shown[places[0]]
    return Kept("".join(shown).strip())


def _too_long() -> Unreadable:
    return Unreadable(f"This list has over {MAX_ROWS:,} rows. Split it, and add each part.")
