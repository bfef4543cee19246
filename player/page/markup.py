"""The HTML of a game's board, intro and form, which shows before the runtime has arrived."""

from collections.abc import Collection, Mapping
from typing import get_args

from django.template.loader import render_to_string

from player.document import Document
from player.page.form import fields_for
from player.rules import board_for, last_level
from player.rules.move_classes import MoveClass


def opening_scene(document: Document, parts: Collection[str]) -> str | None:
    """Names the scene that a new visitor sees first.

    In an ad or at a kiosk, only the runtime knows what shows first and whether it may be tapped.
    """
    if "ad" in parts or "kiosk" in parts:
        return None
    if "intro" in document["scenes"]:
        return "intro"
    return "lead" if "leads" in parts and document["lead_form"] == "before_play" else "game"


def markup(
    document: Document, parts: Collection[str], words: Mapping[str, str], opening: str | None
) -> str:
    """Every card is face down and like the others, so one page serves every deal.

    With no `opening` scene, the page stays hidden until the runtime has chosen one.
    """
    positions = range(1, board_for(document, 1).tiles + 1)
    face_down = words["card_down"].replace("{label}", "")
    context = {
        "document": document,
        "parts": parts,
        "words": words,
        "opening": opening,
        "intro": document["scenes"].get("intro"),
        "cards": [face_down.replace("{number}", str(position)) for position in positions],
        "counters": {name: words[name] for name in _counters(document, parts)},
        "before_logo": ("level", "score"),
        "has_controls": _has_controls(document, parts),
        "fields": "leads" in parts and list(fields_for(document, words)),
    }
    if "move_classes" in parts:
        context["tally"] = {name: words[name] for name in get_args(MoveClass)}
        context["visit_count"] = words["visit_count"].replace("{count}", "0")
    return render_to_string("player/game/main.html", context).strip()


def _counters(document: Document, parts: Collection[str]) -> list[str]:
    shown = {
        "level": "levels" in parts,
        "score": document["show_score"],
        "moves": document["starting_moves"] is not None,
        "errors": "errors" in parts,
        "time": "clock" in parts,
    }
    return [name for name, is_shown in shown.items() if is_shown]


def _has_controls(document: Document, parts: Collection[str]) -> bool:
    """Says whether any part will put a button beside the board."""
    adding = ["restart", "pause", "sound", "deal_list"]
    if last_level(document) > 1:
        adding.append("progress")
    if "intro" not in document["scenes"]:
        adding.append("languages")
    return any(part in parts for part in adding)
