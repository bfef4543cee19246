"""Answers a group of a game's calls on one thread, and stores its reports in one transaction."""

from collections.abc import Callable
from contextlib import closing
from typing import Any

from builder.server.refusals import Answer
from player.guards.lock_waits import taking_turns
from player.plays.store import store_together
from player.views.game_calls import FAILURE
from player.views.reports import UNSTORED

Environ = dict[str, Any]


def answer_calls(django: Callable[..., Any], calls: list[Environ]) -> list[Answer]:
    """Has Django prepare each answer, but returns none until the reports are committed.

    A report that could not be stored goes to Django again, to have its failure put into words.
    """
    for call in calls:
        call[UNSTORED] = []
    answers = [_answer(django, call) for call in calls]
    places = [place for place, call in enumerate(calls) for _ in call[UNSTORED]]
    if places:
        with taking_turns():
            outcomes = store_together([report for call in calls for report in call[UNSTORED]])
        for place, outcome in zip(places, outcomes, strict=True):
            if isinstance(outcome, Exception):
                answers[place] = _answer(django, calls[place] | {FAILURE: outcome})
    return answers


def _answer(django: Callable[..., Any], environ: Environ) -> Answer:
    headers: list[tuple[str, str]] = []
    with closing(django(environ, lambda status, given: headers.extend(given))) as response:
        return Answer(response.status_code, headers, response.content)
