"""Turns an xlsx file into rows of cells, each as Excel shows it."""

import re
from datetime import date, time, timedelta
from typing import Any

from openpyxl.utils.escape import unescape

from builder.admin_kit.uploaded_workbooks import open_workbook
from builder.codes.rows import Kept, Room, Ruined, Sheets, Unreadable, unpadded

MAX_UNPACKED = 30_000_000  # bytes in an xlsx file, which is a zip
MAX_SHEETS = 50
EXCEL_DIGITS = 15
TOO_LARGE = (
    f"This workbook unpacks to over {MAX_UNPACKED // 10**6} MB. "
    "Copy the codes alone into a new one, or save it as CSV."
)
DAMAGED = "This file is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV."


def sheets_in(content: bytes) -> Sheets:
    """Returns the visible sheets that hold anything."""
    refusals = Unreadable(TOO_LARGE), Unreadable(DAMAGED)
    with open_workbook(content, MAX_UNPACKED, *refusals, data_only=True) as book:
        return _visible_sheets(book)


def _visible_sheets(book: Any) -> Sheets:
    if len(book.worksheets) > MAX_SHEETS:
        raise Unreadable(f"This workbook has over {MAX_SHEETS} sheets. Save one of them as CSV.")
    room, sheets = Room(), {}
    for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
        sheet.reset_dimensions()  # some programs state too few rows
        if rows := room.rows(enumerate(sheet.iter_rows(), 1), _shown):
            sheets[sheet.title] = rows
    return sheets


def _shown(cell: Any) -> str:
    if (value := cell.value) is None:
        return ""
    if isinstance(value, bool | date | time | timedelta) or cell.data_type == "e":
        return Ruined(str(value).removesuffix(" 00:00:00"))
    if isinstance(value, str):
        return unpadded(unescape(value))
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
