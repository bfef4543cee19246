"""Stores reports, counts them, and announces what is new in them.

Reports that arrive together share one transaction. Each is answered after its commit.
"""

from collections import defaultdict
from copy import copy
from itertools import islice

from django.db import IntegrityError, transaction

from player.events import Event, happened
from player.guards.refusal import Refusal
from player.models import Play, Round
from player.models.live_cache import find_release
from player.plays import tallies
from player.plays.batcher import Batcher
from player.plays.erased_tags import without_erased
from player.plays.replay import Recorded, replay
from player.plays.report import Report, Source

LONGEST_ROUND = 30 * 60_000  # milliseconds that count as play time, so one tab cannot skew it
PLAY_PROGRESS = ["started", "finished", "won", "clicked", "time", "most_moves"]
ROUND_PROGRESS = ["inputs", "events", "outcome", "score", "time"]


def record(slug: str, report: Report, source: Source) -> Recorded:
    [outcome] = store_together([replayed(slug, report, source)])
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def replayed(slug: str, report: Report, source: Source) -> Recorded:
    """Checks a report under the rules, and makes it ready to store."""
    release = find_release(slug, report.release)
    edition = report.edition.within(release)
    document = release.edition(edition.variant, edition.language)
    source = without_erased(release.campaign_id, source)
    play = Play(
        id=report.play_id,
        campaign_id=release.campaign_id,
        release_id=release.pk,
        created_at=source.when,
        ref=source.ref,
        utm=source.utm,
        site=source.site,
        **edition._asdict(),
    )
    return Recorded(release, play, replay(document, report), report, document, source)


def store_together(reports: list[Recorded]) -> list[Recorded | Exception]:
    """Commits the reports, and gives each one as it was stored, or the reason why it was not."""
    try:
        return _batcher.do(reports)
    except Exception as error:
        return [error] * len(reports)


def _store_groups(groups: list[list[Recorded]]) -> list[list[Recorded | Exception] | Exception]:
    outcomes = iter(_store([report for group in groups for report in group]))
    return [list(islice(outcomes, len(group))) for group in groups]


def _store(batch: list[Recorded]) -> list[Recorded | Exception]:
    try:
        return _store_once(batch)
    except IntegrityError:  # another process has just stored one of the new plays
        return _store_once(batch)


@transaction.atomic
def _store_once(batch: list[Recorded]) -> list[Recorded | Exception]:
    ledger = Ledger({each.play.pk for each in batch})
    answers: list[Recorded | Exception] = []
    for each in batch:
        try:
            answers.append(ledger.enter(each))
        except Refusal as refusal:
            answers.append(refusal)
    ledger.save()
    return answers


_batcher = Batcher(_store_groups)


class Ledger:
    """Locks the plays that a batch of reports is about, and gathers what the reports change."""

    def __init__(self, play_ids: set[str]) -> None:
        # Plays are locked and inserted in the order of their ids, so processes cannot deadlock.
        plays = Play.objects.filter(pk__in=play_ids).order_by("pk").select_for_update()
        self.plays = {play.pk: play for play in plays}
        self.new_ids = play_ids - self.plays.keys()
        rounds = Round.objects.filter(play__in=list(self.plays)) if self.plays else ()
        self.rounds = {(each.play_id, each.number): each for each in rounds}
        self.changed: set[tuple[str, int]] = set()
        self.events: dict[int, list[Event]] = defaultdict(list)
        self.counts = tallies.Changes()

    def enter(self, recorded: Recorded) -> Recorded:
        release, new_play, report = recorded.release, recorded.play, recorded.report
        if not (play := self.plays.get(new_play.pk)):
            play = self.plays[new_play.pk] = copy(new_play)
        if play.release_id != release.pk:
            raise Refusal(409, "This play began on another release.")
        if play.variant != new_play.variant:
            raise Refusal(409, "This play began in another variant.")
        recorded, key = recorded._replace(play=play), (play.pk, report.round)
        stored = self.rounds.get(key) or Round(
            play_id=play.pk, number=report.round, level=report.level, inputs=[], events=0
        )
        if _extends(stored, report):
            self._advance(recorded, stored)
            self.rounds[key] = stored
            self.changed.add(key)
        return recorded

    def save(self) -> None:
        Play.objects.bulk_create(self.plays[pk] for pk in sorted(self.new_ids))
        # These two are upserts because bulk_update takes several times as long to build its query.
        plays = [self.plays[pk] for pk in {pk for pk, _ in self.changed} - self.new_ids]
        Play.objects.bulk_create(
            plays, update_conflicts=True, unique_fields=["id"], update_fields=PLAY_PROGRESS
        )
        Round.objects.bulk_create(
            [self.rounds[key] for key in self.changed],
            update_conflicts=True,
            unique_fields=["play", "number"],
            update_fields=ROUND_PROGRESS,
        )
        for campaign_id, events in self.events.items():
            happened.send(Play, campaign_id=campaign_id, events=events)
        tallies.add(self.counts)  # last, since other processes wait for these rows until the commit

    def _advance(self, recorded: Recorded, stored: Round) -> None:
        release, play, played, report, *_ = recorded
        self.counts.count(release, play, sign=-1)
        time = min(played.time, LONGEST_ROUND)
        ends_level_one = report.level == 1 and bool(played.outcome) and not stored.outcome
        play.started |= played.started
        play.finished |= bool(played.outcome)
        play.won |= played.outcome == "won"
        play.clicked |= any(happening.kind == "cta" for happening in played.happenings)
        play.time += time - stored.time
        play.most_moves = max(play.most_moves, played.matches + played.errors)
        won = ends_level_one and played.outcome == "won"
        self.counts.count(release, play, rounds=ends_level_one, rounds_won=won)
        if events := recorded.events(after=stored.events):
            self.events[release.campaign_id] += events
        stored.inputs, stored.events, stored.time = report.inputs, stored.events + len(events), time
        stored.outcome, stored.score = played.outcome or "", played.score


def _extends(stored: Round, report: Report) -> bool:
    """Says whether the report is longer than the stored log. A log may grow, but not change."""
    shared = zip(stored.inputs, report.inputs, strict=False)
    if stored.level != report.level or any(tuple(old) != new for old, new in shared):
        raise Refusal(409, "This round was already reported with other inputs.")
    return len(report.inputs) > len(stored.inputs)
