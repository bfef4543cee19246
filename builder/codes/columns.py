"""Finds where the codes stand among a sheet's titles, headings and other columns."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from builder.codes.sheets import Kept, Row, Ruined, Unreadable

TOP = 20  # rows in which the headings are looked for
SAMPLE = 200
NAMED = 5  # things that a message lists
KIND = "discount|coupon|promo|promotion|voucher|reward|unique|giftcard|redemption|gutschein|rabatt"
CODE = "codes?|c[oó\ufffd]digos?|codic[ei]|kode?r?|kody"
HEADING = re.compile(
    rf"({KIND}|kortings|aktions)?({CODE})(promo|der.duction|dedescuento|sconto)?"
    r"|coupons?|vouchers?|gutscheine?"
)
SHOPIFY = {"valuetype", "discountclass", "timesused", "timesusedintotal"}
TOTAL = re.compile(r"(grand |sub)?totals?:?|sum:?|summe:?|gesamt:?", re.IGNORECASE)
NO_CODE = re.compile(r".{1,2}|-?\d{1,3}%?|\W?\d+[.,]\d+\W?|.*[@/:\s].*|\d{4}-\d\d-\d\d|\W+")


class Place(NamedTuple):
    column: int
    first: int  # the index of the first row of codes
    heading: str = ""


def find(rows: list[Row], chosen: str) -> Place:
    """`chosen` is a column's heading or letter, or empty."""
    if chosen:
        return _chosen(rows, chosen)
    if headed := headed_places(rows):
        if len(headed) > 1:
            raise _ambiguous(headed)
        return headed[0]
    places = [_below_titles(rows, column) for column in _columns(rows)]
    likely = [place for place in places if _could_be_codes(rows, place)]
    if len(likely) == 1:
        return likely[0]
    if len(places) > 1:
        raise _ambiguous(likely or places)
    if places[0].column:
        raise Unreadable(
            f"The only filled column, {_names(places)}, does not look like codes. "
            "If it holds them, type its letter under “Column”."
        )
    return places[0]


def headed_places(rows: list[Row]) -> list[Place]:
    """The columns whose heading says that they hold codes."""
    found = [(index, columns) for index, row in enumerate(rows[:TOP]) if (columns := _headed(row))]
    if not found:
        return []
    # A title may say "Codes" too, but it is narrower than the headings, or stands above them.
    index, columns = found[0]
    if len(rows[index].cells) == 1:
        wider = next((each for each in found if len(rows[each[0]].cells) > 1), None)
        if wider or (found[1:2] and found[1][0] == index + 1):
            index, columns = wider or found[1]
        elif all(len(row.cells) > 1 for row in rows[index + 1 : index + 3]):
            return []
    if any(_is_plain_code(row.cells.get(columns[0], "")) for row in rows[:index]):
        return []  # so this is a value, like the type "coupon", and no heading
    return [Place(column, index + 1, rows[index].cells[column]) for column in columns]


def without_footer(rows: list[Row], place: Place) -> list[Row]:
    body = rows[place.first :]
    spaced = mostly(" " in cell for cell in _sample(rows, place))
    for _ in range(min(TOP, len(body) - 1)):
        first = next(iter(body[-1].cells.values()))
        is_note = len(body[-1].cells) == 1 and " " in first and _is_wordy(first) and not spaced
        if not (is_note or TOTAL.fullmatch(first)):
            break
        body.pop()
    return body


def is_heading(cell: str) -> bool:
    return bool(HEADING.fullmatch(_key(cell)))


def mostly(answers: Iterable[bool]) -> bool:
    counted = list(answers)
    return sum(counted) * 2 > len(counted)


def some(names: Sequence[str]) -> str:
    """The first few, for a message."""
    more = f" and {len(names) - NAMED:,} more" if len(names) > NAMED else ""
    return ", ".join(names[:NAMED]) + more


def quoted(text: str) -> str:
    shown = "".join(each if each.isprintable() else " " for each in text[:40])
    return f"“{shown}{'…' * (len(text) > 40)}”"


def _headed(row: Row) -> list[int]:
    if any(_is_plain_code(cell) and re.search(r"\d", cell) for cell in row.cells.values()):
        return []
    keys = {column: _key(cell) for column, cell in row.cells.items()}
    if columns := [column for column, key in keys.items() if HEADING.fullmatch(key)]:
        return columns
    if len(keys) == 1 or SHOPIFY & set(keys.values()):
        return [column for column, key in keys.items() if key == "name"]
    return []


def _key(heading: str) -> str:
    return re.sub(r"[\s_:*#-]", "", heading[:60].casefold())


def _chosen(rows: list[Row], chosen: str) -> Place:
    for index, row in enumerate(rows[:TOP]):
        named = [
            Place(n, index + 1, cell) for n, cell in row.cells.items() if _key(cell) == _key(chosen)
        ]
        if len(named) > 1:
            raise _ambiguous(named)
        if named:
            return named[0]
    places = {get_column_letter(n + 1): _below_titles(rows, n) for n in _columns(rows)}
    if place := places.get(chosen.upper()):
        headed = headed_places(rows)
        return place._replace(first=headed[0].first) if headed else place
    raise Unreadable(
        f"There is no column {quoted(chosen)}. Choose from {_names(list(places.values()))}."
    )


def _columns(rows: list[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.cells})


def _below_titles(rows: list[Row], column: int) -> Place:
    """Words above codes that are not words are titles, or a heading in another language."""
    cells = [row.cells.get(column, "") for row in rows[:SAMPLE]]
    below = [cell for cell in cells[1:] if cell]
    wordy, spaced = mostly(map(_is_wordy, below)), mostly(" " in cell for cell in below)

    def is_title(cell: str) -> bool:
        return _is_wordy(cell) and (not wordy or (" " in cell and not spaced))

    first = next((n for n, cell in enumerate(cells) if cell and not is_title(cell)), 0)
    return Place(column, first, cells[first - 1] if first else "")


def _is_wordy(cell: str) -> bool:
    if isinstance(cell, Kept):
        return False
    if cell.isascii() and cell == cell.upper():
        return " " in cell and not any(map(str.isdigit, cell))
    return " " in cell or not (cell.isupper() or any(map(str.isdigit, cell)))


def _is_plain_code(cell: str) -> bool:
    return not (_is_wordy(cell) or isinstance(cell, Ruined) or NO_CODE.fullmatch(cell) or not cell)


def _sample(rows: list[Row], place: Place) -> list[str]:
    below = rows[place.first : place.first + SAMPLE]
    return [row.cells[place.column] for row in below if place.column in row.cells]


def _could_be_codes(rows: list[Row], place: Place) -> bool:
    """Amounts, dates, row numbers and a value that every row repeats could not."""
    cells = _sample(rows, place)
    if len(cells) > 1 and len(set(cells)) == 1:
        return False
    # Ruined cells count, lest the column beside them be taken instead.
    return mostly(not NO_CODE.fullmatch(cell) or _is_grouped(cell) for cell in cells)


def _is_grouped(cell: str) -> bool:
    return bool(re.fullmatch(r"[A-Z\d]+( [A-Z\d]+)+|[\d.,]+E\+\d+", cell))


def _names(places: list[Place]) -> str:
    lettered = [(get_column_letter(place.column + 1), place.heading) for place in places]
    return some([f"{letter} ({quoted(name)})" if name else letter for letter, name in lettered])


def _ambiguous(places: list[Place]) -> Unreadable:
    return Unreadable(
        f"The codes could be in more than one column: {_names(places)}. "
        "Type the right one’s letter under “Column”, or put each code on a line of its own."
    )
