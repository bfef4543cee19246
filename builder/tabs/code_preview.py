"""Shows how a list of codes was read, and adds it or strikes it off once that is confirmed."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize

from builder.admin_kit.permissions import user_of
from builder.codes import pending, stock_changes
from builder.codes.models import PendingList
from builder.codes.reading import EVERY_CELL, Reading, Unsettled
from builder.codes.rows import quoted, some
from builder.games.models import Game
from builder.tabs.code_list_form import ChoiceForm
from builder.tabs.page import done, go, show
from player.guards import outages

FIRST, LAST, REFUSED = 10, 3, 10  # rows that the table shows


def list_named(request: HttpRequest, game: Game) -> PendingList | None:
    try:
        key = UUID(request.GET.get("list", ""))
    except ValueError:
        return None
    return pending.lists_of(game, user_of(request).pk).defer(None).filter(pk=key).first()


def preview(request: HttpRequest, game: Game) -> HttpResponse:
    """Shows the preview, or confirms it. Both take the choice from the address, so they agree."""
    held = list_named(request, game)
    if not held:
        messages.warning(request, "That list is no longer waiting. Paste or upload it again.")
        return go(game, "codes")
    if held.outcome:
        messages.info(request, f"That list is already done: {held.outcome}")
        return go(game, "codes")
    reading = Reading(pending.source_of(held), ChoiceForm(request.GET).choice())
    if request.method == "POST" and not reading.problem:
        try:
            return _confirm(request, game, held, reading)
        except OperationalError as error:
            advice = (outages.note(error) or outages.Outage.DOWN).advice
            messages.error(request, f"{advice} Confirm again: no code counts twice.")
    number, _, notes = (0, 0, []) if reading.problem else _apply(game, held, reading, dry_run=True)
    return show(
        request,
        "tabs/code_preview.html",
        game,
        held=held,
        reading=reading,
        form=ChoiceForm.offering(reading),
        asked=ChoiceForm(request.GET).choice(),
        is_question=isinstance(reading.problem, Unsettled) and not reading.refused,
        table=_table(reading),
        left_out=some([f"row {number:,}" for number in reading.left_out]),
        number=number,
        count=count(number),
        notes=notes,
    )


def count(number: int) -> str:
    return f"{number:,} code{pluralize(number)}"


def _confirm(request: HttpRequest, game: Game, held: PendingList, reading: Reading) -> HttpResponse:
    number, from_stock, notes = _apply(game, held, reading, dry_run=False)
    outcome = f"{count(number)} added{f' to “{held.prize}”' if held.prize else ''}."
    if held.strikes_off:
        outcome = f"{count(from_stock)} taken out of the stock."
        if number > from_stock:
            outcome += f" {count(number - from_stock)} not in this game, and barred from it."
    pending.finish(held, outcome)
    # The game's history is open to viewers, so codes are named only in passing messages.
    response = done(request, game, outcome, "codes")
    for note in notes:
        messages.warning(request, note)
    return response


def _apply(
    game: Game, held: PendingList, reading: Reading, *, dry_run: bool
) -> tuple[int, int, list[str]]:
    """Returns how many codes the list changes, how many leave the stock, and notes on the rest."""
    if held.strikes_off:
        struck, unknown, spent = stock_changes.strike_off(game, reading.codes, dry_run=dry_run)
        kinds = [
            (unknown if dry_run else 0, "not in this game, and barred from being added later"),
            (spent, "already issued or struck off, and left unchanged"),
        ]
        notes = [f"{count(number)} {what}." for number, what in kinds if number]
        return struck + unknown, struck, notes
    added, repeated, known = stock_changes.add(
        game, reading.codes, dry_run=dry_run, prize=held.prize
    )
    return (
        added,
        0,
        [
            f"{count(len(found))} {what}: {some([quoted(code) for code in found])}."
            for found, what in [
                (repeated, "listed more than once, and kept once"),
                (known, "already in this game or struck off, and not added again"),
            ]
            if found
        ],
    )


def _table(reading: Reading) -> list[dict[str, Any]]:
    """Lays out the first rows, the last ones and some that were refused."""
    refused = {found for cells in reading.refused.values() for found in cells}
    refused_rows = {number for number, _ in refused}
    shown = set(sorted(refused_rows)[:REFUSED])
    table, previous = [], -1
    for index, row in enumerate(reading.rows):
        if FIRST <= index < len(reading.rows) - LAST and row.number not in shown:
            continue
        is_taken, cells = row.number in reading.code_rows, []
        for letter, column in reading.columns.items():
            text, state = row.cells.get(column, ""), ""
            if text and reading.choice.column in (letter, EVERY_CELL):
                state = "refused" if (row.number, text) in refused else "taken" * is_taken
            cells.append((text, state))
        verdict = "Doubtful" if row.number in refused_rows else "Code" if is_taken else "Left out"
        if row.number == reading.choice.heading:
            verdict = "Heading"
        elif reading.problem and not reading.refused:
            verdict = ""
        skipped, previous = index - previous - 1, index
        table.append({"number": row.number, "skipped": skipped, "verdict": verdict, "cells": cells})
    return table
