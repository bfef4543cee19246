"""Parses what a browser reports: a round's inputs so far, and where the visitor came from."""

import hashlib
import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

from django.http import QueryDict
from django.utils import timezone

from player.guards.refusal import Refusal
from player.plays.edition import Edition
from player.rules import VERSION, Input

MAX_INPUTS = 2500
MAX_NUMBER = 1_000_000  # of a release, a round or a level
MAX_TAGS = 10
MAX_TAG_LENGTH = 200
KINDS = ("flip", "dismiss", "pause", "resume", "tick", "cta")


@dataclass(frozen=True)
class Report:
    release: int
    key: str
    round: int
    level: int
    inputs: list[Input]
    edition: Edition

    @classmethod
    def parse(cls, body: dict[str, Any], *, before_play: bool = False) -> Self:
        if not is_whole(body.get("v"), VERSION, VERSION):
            raise Refusal(400, f"v must be {VERSION}.")
        for name in ("release", "round", "level"):
            if not is_whole(body.get(name), 1, MAX_NUMBER):
                raise Refusal(400, f"{name} must be a whole number from 1 to {MAX_NUMBER:,}.")
        key, inputs = body.get("key"), body.get("inputs")
        if not isinstance(key, str) or not re.fullmatch("[0-9a-f]{32}", key):
            raise Refusal(400, "key must be 32 lower-case hexadecimal digits.")
        if (
            not isinstance(inputs, list)
            or not (inputs or before_play)
            or not all(map(_is_input, inputs))
        ):
            raise Refusal(400, "inputs must be a list of [milliseconds, kind, argument].")
        if len(inputs) > MAX_INPUTS:
            raise Refusal(413, f"A round may have {MAX_INPUTS:,} inputs at most.")
        log, edition = list(map(tuple, inputs)), Edition.named_in(body)
        return cls(body["release"], key, body["round"], body["level"], log, edition)

    @property
    def play_id(self) -> str:
        return hashlib.sha256(self.key.encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Source:
    """Holds a page's `ref`, `utm_*` and host. Odd values are trimmed, so the play still counts."""

    ref: str
    utm: dict[str, str]
    site: str
    at_kiosk: bool = False
    happened_at: datetime | None = None  # only if the call waited on a kiosk

    @property
    def when(self) -> datetime:
        return self.happened_at or timezone.now()

    @classmethod
    def parse(cls, query: QueryDict) -> Self:
        """Reads names in any case, and without the "amp;" of a link that was escaped twice."""
        tags = {name.lower().removeprefix("amp;"): _tag(query, name) for name in query}
        names = [name for name in tags if re.fullmatch(r"utm_[a-z_]{1,30}", name)][:MAX_TAGS]
        site = _tag(query, "site").lower().removeprefix("www.")
        return cls(tags.get("ref", ""), {name: tags[name] for name in names}, site)


def _tag(query: QueryDict, name: str) -> str:
    return "".join(filter(str.isprintable, query.get(name, "")[:MAX_TAG_LENGTH]))


def is_whole(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def _is_input(value: object) -> bool:
    return (
        isinstance(value, list)
        and len(value) == 3
        and is_whole(value[0], 0, 2**40)
        and value[1] in KINDS
        and is_whole(value[2], 0, 999)
    )
