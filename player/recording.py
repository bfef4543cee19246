"""Replays a report, stores it, and announces what is new in it."""

from typing import Any, NamedTuple

from django.db import transaction

from player import rules
from player.events import Event, happened
from player.models import Play, Release, Round
from player.refusal import Refusal
from player.reports import Report, Source

EVENT_TYPES = {"trigger": "trigger.fired", "end": "round.finished", "cta": "cta.clicked"}


class Recorded(NamedTuple):
    release: Release
    play: Play
    played: rules.Round


def record(slug: str, report: Report, source: Source) -> Recorded:
    release = Release.objects.filter(campaign__slug=slug, number=report.release).first()
    if release is None:
        raise Refusal(404, "This game has no such release.")
    played = _replay(release, report)
    notable = _notable(played)
    with transaction.atomic():
        # Locking the play puts reports that arrive together in a queue.
        play, _ = Play.objects.select_for_update().get_or_create(
            id=report.play_id, defaults={"release": release, "ref": source.ref, "utm": source.utm}
        )
        if play.release_id != release.pk:
            raise Refusal(409, "This play began on another release.")
        stored = play.rounds.filter(number=report.round).first() or Round(
            play=play, number=report.round, level=report.level, inputs=[], events=0
        )
        if not _extends(stored, report):
            return Recorded(release, play, played)
        events = [
            Event(
                f"{play.id}_{report.round}_{ordinal}",
                EVENT_TYPES[happening.kind],
                _event_data(slug, play, report, happening),
            )
            for ordinal, happening in enumerate(notable[stored.events :], stored.events + 1)
        ]
        stored.inputs, stored.events = report.inputs, len(notable)
        stored.outcome, stored.score = played.outcome or "", played.score
        stored.save()
        if events:
            happened.send(Play, campaign_id=release.campaign_id, events=events)
    return Recorded(release, play, played)


def _replay(release: Release, report: Report) -> rules.Round:
    if report.level > rules.last_level(release.document):
        raise Refusal(400, "This game has no such level.")
    try:
        return rules.replay(release.document, report.key, report.round, report.level, report.inputs)
    except rules.IllegalInput as error:
        raise Refusal(400, str(error)) from None


def _extends(stored: Round, report: Report) -> bool:
    """Whether the report is longer than the stored log. A log may grow, but never change."""
    shared = zip(stored.inputs, report.inputs, strict=False)
    if stored.level != report.level or any(tuple(old) != new for old, new in shared):
        raise Refusal(409, "This round was already reported with other inputs.")
    return len(report.inputs) > len(stored.inputs)


def _notable(played: rules.Round) -> list[rules.Happening]:
    """What becomes an event: triggers that ask for one, the end, and the first CTA tap."""
    first_tap = next((each for each in played.happenings if each.kind == "cta"), None)
    return [
        each
        for each in played.happenings
        if each is first_tap or each.kind == "end" or (each.trigger and each.trigger["webhook"])
    ]


def _event_data(
    slug: str, play: Play, report: Report, happening: rules.Happening
) -> dict[str, Any]:
    data = {
        "game": slug,
        "release": report.release,
        "play": play.id,
        "round": report.round,
        "level": report.level,
        "outcome": happening.outcome,
        "score": happening.score,
        "moves": happening.moves,
        "ref": play.ref or None,
        "utm": play.utm,
    }
    if trigger := happening.trigger:
        data |= {"trigger": trigger["name"], "trigger_id": trigger["id"], "scene": trigger["scene"]}
    return data
