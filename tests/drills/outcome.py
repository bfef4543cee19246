"""How the crowd was answered during one fault, and whether that was good enough."""

from collections import Counter
from statistics import mean
from typing import NamedTuple

from tests.drills.faults import Fault


class Stage(NamedTuple):
    fault: Fault
    answers: list
    struck: float
    mending: float
    mended: float
    caught_up: float

    def during(self, kind):
        """The answers to what was asked while the fault lasted."""
        asked = (answer for answer in self.answers if answer.kind == kind)
        return [answer for answer in asked if self.struck <= answer.began <= self.mending]

    def report_times(self):
        return [each.ended - each.began for each in self.during("report") if each.status == 200]

    def slowdown(self, baseline):
        """Of means, because a median would hide a few long stalls."""
        return mean(self.report_times()) / mean(baseline.report_times())

    def misses(self):
        wrong = Counter((each.kind, each.status) for each in self.answers if not self._fine(each))
        misses = [f"{n} {kind}s got {status or 'no answer'}" for (kind, status), n in wrong.items()]
        if self.fault.down == ("redis",) and not (self.during("page") and self.during("report")):
            misses.append("too few plays to see pages and reports served")
        if self.fault.stops_reports and not self.retried():
            misses.append("no report noticed it")
        return [f"{self.fault.name}: {miss}" for miss in misses]

    def retried(self):
        return sum(answer.kind == "report" and answer.status != 200 for answer in self.answers)

    def _fine(self, answer):
        in_outage = answer.ended >= self.struck and answer.began <= self.mended
        down = self.fault.down if in_outage else ()
        if answer.status is None:
            return "web" in down
        if answer.status >= 500:
            return "database" in down
        return answer.status == 200 or (answer.kind, answer.status) == ("report", 429)
