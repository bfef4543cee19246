"""Opens a list's file, and splits a list that is text into rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import webencodings

from builder.admin_kit.uploaded_workbooks import is_workbook
from builder.codes.rows import MAX_ROWS, Room, Row, Sheets, Unreadable, unpadded
from builder.codes.workbooks import sheets_in

MAX_BYTES = 20_000_000
TOO_BIG = f"This file is over {MAX_BYTES // 10**6} MB. Split it, and add each part."
DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|"}
SEPARATORS = [*DELIMITERS, "space", "none"]
STATED = re.compile(r'"?sep=(.)', re.IGNORECASE)  # a first line that Excel obeys

Source = str | Sheets  # text, or a workbook


def source_in(content: bytes) -> Source:
    """Opens a file. Bytes that are not Unicode become U+FFFD, which no code may hold."""
    if len(content) > MAX_BYTES:
        raise Unreadable(TOO_BIG)
    if is_workbook(content):
        return sheets_in(content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(
            "This is an old .xls file, or one with a password. Save it as .xlsx, without one."
        )
    text, _ = webencodings.decode(content, "utf-8")
    if "\0" in text or text.startswith(("%PDF", "{\\rtf", "<")):
        raise Unreadable(
            "This is not a CSV or xlsx file that can be read. "
            "Save the list as “CSV UTF-8” or xlsx, or paste it."
        )
    return text


def lines_in(text: str) -> list[str]:
    lines = islice(io.StringIO(text.lstrip("\ufeff"), newline=None), MAX_ROWS + 1)
    return ["" if line.startswith("```") else line for line in lines]  # as copied from a chat


def likely_separator(lines: list[str]) -> str:
    """Returns the separator that the list states, or else the one that splits most rows alike."""
    stated = STATED.match(lines[0]) if lines else None
    if named := [name for name, mark in DELIMITERS.items() if stated and mark == stated[1]]:
        return named[0]
    evenness = {name: _evenness(lines, mark) for name, mark in DELIMITERS.items()}
    best = max(evenness, key=evenness.__getitem__)
    return best if any(evenness[best]) else "comma"


def rows_in(lines: list[str], separator: str) -> list[Row]:
    if lines and STATED.match(lines[0]):
        lines = ["", *lines[1:]]
    if separator in DELIMITERS:
        return Room().rows(_records(lines, DELIMITERS[separator]), unpadded)
    cells = (line.split() if separator == "space" else [line] for line in lines)
    return Room().rows(enumerate(cells, 1), unpadded)


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    number = 1
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        raise Unreadable(
            f"Row {number:,} has a stray quotation mark, or is far too long. "
            "Correct it, or choose another separator."
        ) from None


def _evenness(lines: list[str], delimiter: str) -> tuple[int, int]:
    """Counts the first rows that this delimiter splits alike, and their cells."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        sample = csv.reader(islice(filter(str.strip, lines), 200), delimiter=delimiter)
        widths.update(len(cells) for cells in sample if len(cells) > 1)
    return max(((rows, width) for width, rows in widths.items()), default=(0, 0))
