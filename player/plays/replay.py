"""Replays a report under the rules, and finds the events in it."""

from typing import Any, NamedTuple

from player import rules
from player.document import Document
from player.events import Event
from player.guards.refusal import Refusal
from player.models import Play, Release
from player.plays.report import Report, Source

EVENT_TYPES = {"trigger": "trigger.fired", "end": "round.finished", "cta": "cta.clicked"}


class Recorded(NamedTuple):
    release: Release
    play: Play
    played: rules.Round
    report: Report
    document: Document  # of the edition that was played
    source: Source  # of this call, which need not be the play's first

    def event_data(self, moment: rules.Happening | None = None) -> dict[str, Any]:
        """Describes the round for an event, as it was at `moment` or else as it stands."""
        state = moment or self.played
        data = {
            "game": self.release.campaign.slug,
            "release": self.release.number,
            "play": self.play.id,
            "round": self.report.round,
            "level": self.report.level,
            "outcome": state.outcome,
            "score": state.score,
            "moves": state.moves,
            "ref": self.play.ref or None,
            "utm": self.play.utm,
            "language": self.play.language,
            "variant": self.play.variant,
        }
        if trigger := moment and moment.trigger:
            data |= {
                "trigger": trigger["name"],
                "trigger_id": trigger["id"],
                "scene": trigger["scene"],
            }
        return data

    def events(self, after: int) -> list[Event]:
        """Lists the round's events, skipping the first `after`, which were announced earlier."""
        return [
            Event(
                f"{self.play.id}_{self.report.round}_{ordinal}",
                EVENT_TYPES[happening.kind],
                self.event_data(happening),
                self.source.happened_at,
            )
            for ordinal, happening in enumerate(_notable(self.played)[after:], after + 1)
        ]


def replay(document: Document, report: Report) -> rules.Round:
    if report.level > rules.last_level(document):
        raise Refusal(400, "This game has no such level.")
    try:
        return rules.replay(document, report.key, report.round, report.level, report.inputs)
    except rules.IllegalInput as error:
        raise Refusal(400, str(error)) from None


def _notable(played: rules.Round) -> list[rules.Happening]:
    """Picks the events: triggers that ask for a webhook, the end, and the first CTA tap."""
    first_tap = next((each for each in played.happenings if each.kind == "cta"), None)
    return [
        each
        for each in played.happenings
        if each is first_tap or each.kind == "end" or (each.trigger and each.trigger["webhook"])
    ]
