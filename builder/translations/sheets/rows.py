"""Finds the table in a translator's file, wherever its rows and columns have been moved."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from builder.admin_kit.uploaded_workbooks import is_workbook
from builder.translations.sheets import cells
from builder.translations.sheets.references import Reference
from builder.translations.sheets.refusal import Refused
from player.text.lines import fold

HEADER_WITHIN = 50  # lines of a CSV file
NEEDED = {"translation", "reference"}
READ = {*NEEDED, "original", "language"}
NO_TABLE = (
    "This file has no row with the headings “Translation” and “Reference”. "
    "Put them back, or download the texts again and copy the translations in."
)


class Row(NamedTuple):
    name: str  # as a message calls it, such as “Row 7”
    reference: Reference | None
    language: str
    original: str
    translation: str


def rows_in(content: bytes) -> list[Row]:
    """Returns the rows under the headings, on every sheet that has them."""
    if len(content) > cells.MAX_BYTES:
        raise Refused(cells.TOO_BIG)
    grids = cells.sheets_in(content) if is_workbook(content) else _csv_in(content)
    tables = {name: grid for name, grid in grids.items() if any(map(_is_header, grid))}
    if not tables:
        raise Refused(NO_TABLE)
    return [
        row
        for name, grid in tables.items()
        for row in _rows(grid, f"Sheet “{name}”, row" if len(grids) > 1 else "Row")
    ]


def _csv_in(content: bytes) -> dict[str, cells.Grid]:
    text = cells.text_in(content)
    for separator in cells.SEPARATORS:
        if any(map(_is_header, cells.first_rows(text, separator, HEADER_WITHIN))):
            return {"": cells.grid_in(text, separator)}
    return {}


def _heading(cell: str) -> str:
    """Takes “ TRANSLATION (de):” for “translation”."""
    return re.sub(r"\(.*\)|[:*]", "", fold(cell[:60])).strip()


def _is_header(line: list[str]) -> bool:
    return {_heading(cell) for cell in line if cell} >= NEEDED


def _rows(grid: cells.Grid, called: str) -> Iterator[Row]:
    """Reads rows above the headings too, since a sort can move the headings down."""
    header = next(filter(_is_header, grid))
    headings = list(map(_heading, header))
    for heading in sorted(READ):
        if headings.count(heading) > 1:
            raise Refused(f"Two columns are headed “{heading.title()}”. Rename or delete one.")
    is_below = False
    for number, line in enumerate(grid, 1):
        named = dict(zip(headings, line, strict=False))
        reference = Reference.read(named.get("reference", ""))
        if not reference and _is_header(line):
            is_below = True
        elif reference or (is_below and _has_lost_its_reference(named, line)):
            texts = (named.get(name, "") for name in ("language", "original", "translation"))
            yield Row(f"{called} {number:,}", reference, *texts)


def _has_lost_its_reference(named: dict[str, str], line: list[str]) -> bool:
    """Tells a damaged row from a blank one or a note, which are passed over."""
    is_translated = named.get("translation") and (named.get("original") or named.get("reference"))
    return bool(is_translated) or any(map(Reference.read, line))
