"""Replays a report, stores it, and announces what is new in it."""

from copy import copy
from typing import Any, NamedTuple

from django.db import transaction

from player import rules, tallies
from player.events import Event, happened
from player.models import Play, Release, Round
from player.refusal import Refusal
from player.reports import Report, Source

EVENT_TYPES = {"trigger": "trigger.fired", "end": "round.finished", "cta": "cta.clicked"}
LONGEST_ROUND = 30 * 60_000  # milliseconds that count as play time, so one tab cannot skew it


class Recorded(NamedTuple):
    release: Release
    play: Play
    played: rules.Round
    report: Report

    def event_data(self, moment: rules.Happening | None = None) -> dict[str, Any]:
        """What every event holds: the round at that moment, or else as it stands."""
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
        }
        if trigger := moment and moment.trigger:
            data |= {
                "trigger": trigger["name"],
                "trigger_id": trigger["id"],
                "scene": trigger["scene"],
            }
        return data


def find_release(slug: str, number: int) -> Release:
    releases = Release.objects.select_related("campaign")
    if release := releases.filter(campaign__slug=slug, number=number).first():
        return release
    raise Refusal(404, "This game has no such release.")


def record(slug: str, report: Report, source: Source) -> Recorded:
    release = find_release(slug, report.release)
    played = _replay(release, report)
    with transaction.atomic():
        # Locking the play puts reports that arrive together in a queue.
        play, _ = Play.objects.select_for_update().get_or_create(
            id=report.play_id,
            defaults={"campaign_id": release.campaign_id, "release": release, **vars(source)},
        )
        if play.release_id != release.pk:
            raise Refusal(409, "This play began on another release.")
        stored = play.rounds.filter(number=report.round).first() or Round(
            play=play, number=report.round, level=report.level, inputs=[], events=0
        )
        recorded = Recorded(release, play, played, report)
        if _extends(stored, report):
            _store(recorded, stored)
    return recorded


def _store(recorded: Recorded, stored: Round) -> None:
    release, play, played, report = recorded
    notable = _notable(played)
    events = [
        Event(
            f"{play.id}_{report.round}_{ordinal}",
            EVENT_TYPES[happening.kind],
            recorded.event_data(happening),
        )
        for ordinal, happening in enumerate(notable[stored.events :], stored.events + 1)
    ]
    before, time = copy(play), min(played.time, LONGEST_ROUND)
    ends_level_one = report.level == 1 and bool(played.outcome) and not stored.outcome
    play.started |= played.started
    play.finished |= bool(played.outcome)
    play.won |= played.outcome == "won"
    play.clicked |= any(happening.kind == "cta" for happening in notable)
    play.time += time - stored.time
    play.most_moves = max(play.most_moves, played.matches + played.errors)
    play.save()
    stored.inputs, stored.events, stored.time = report.inputs, len(notable), time
    stored.outcome, stored.score = played.outcome or "", played.score
    stored.save()
    if events:
        happened.send(Play, campaign_id=release.campaign_id, events=events)
    # Last, since every play of the day waits for these rows until the commit.
    won = ends_level_one and played.outcome == "won"
    tallies.count(release, before, play, rounds=ends_level_one, rounds_won=won)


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
