"""Kills servers during plays, and checks that nothing is lost. See docs/operators/drills.md."""

import signal
import sys
from argparse import ArgumentParser
from statistics import mean

from tests.drills.drill import prepared
from tests.drills.faults import EMBEDDED, EVERYTHING, FULL
from tests.drills.outages import outages
from tests.servers import ServerError, missing_programs

SETUPS = {
    "embedded": ("Embedded: SQLite, and a thread that sends", EMBEDDED),
    "full": ("Full: PostgreSQL, Redis and Celery", [*FULL, EVERYTHING]),
}
PLAYS = range(100, 100_001)
MOST_SLOWDOWN = 3  # above a busy machine's noise, far below a timeout on each report
ROW = "{:<22}{:>9}{:>9}{:>6}{:>10}{:>12}{:>12}"


def main():
    parser = ArgumentParser(prog="./run drill", description=__doc__)
    parser.add_argument("--plays", type=int, default=2000, help="in each set-up (default: 2000)")
    parser.add_argument("--setup", choices=SETUPS, help="default: both")
    options = parser.parse_args()
    if options.plays not in PLAYS:
        parser.error(f"--plays must be from {PLAYS[0]} to {PLAYS[-1]:,}.")
    if options.setup != "embedded" and (missing := missing_programs()):
        parser.error(f"Install {' and '.join(missing)}, or run with --setup embedded.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped
    sys.stdout.reconfigure(line_buffering=True)
    setups = [options.setup] if options.setup else SETUPS
    try:
        passed = [run(setup, options.plays) for setup in setups]
    except ServerError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
    sys.exit(not all(passed))


def run(setup, plays):
    title, faults = SETUPS[setup]
    print(f"\n{title}")
    print(ROW.format("Fault", "Reports", "Retries", "5xx", "Mean ms", "Slowest ms", "Caught up"))
    with prepared(full=setup == "full", plays=plays) as drill:
        for stage in drill.run([*faults, *outages(drill.site)], plays):
            print(row(stage))
        expected, inbox, misses = drill.script.expected, drill.inbox, drill.misses()
        print(
            f"{drill.plays:,} plays; {len(expected) - inbox.lacks(expected):,} of "
            f"{len(expected):,} events arrived; {inbox.repeats():,} webhooks were repeats."
        )
        print(f"{len(drill.awards.told):,} winners were told of a prize.")
        print(f"{len(drill.post.arrived())} of {len(drill.post.expected)} mails arrived.")
        for stage in drill.stages:
            if stage.fault.down == ("redis",) and stage.report_times():
                misses += judge_speed(stage, drill.stages)
        if misses:
            for log in sorted(drill.site.folder.glob("*.log")):
                print(f"\nThe end of {log.name}:\n{log.read_text()[-2000:]}", file=sys.stderr)
    print("\n".join(f"MISSED  {miss}" for miss in misses) or "Passed.")
    return not misses


def row(stage):
    statuses = [answer.status or 0 for answer in stage.answers if answer.kind == "report"]
    times = [seconds * 1000 for seconds in stage.report_times()]
    answered = times and not stage.fault.stops_reports
    return ROW.format(
        stage.fault.name,
        f"{statuses.count(200):,}",
        f"{stage.retried():,}",
        sum(status >= 500 for status in statuses),
        *((f"{mean(times):,.0f}", f"{max(times):,.0f}") if answered else ("-", "-")),
        f"{stage.caught_up - stage.mended:.1f} s",
    )


def judge_speed(stage, stages):
    # With the worker dead no webhooks are sent either, so Redis is the only difference.
    baseline = next(each for each in stages if each.fault.down == ("worker",))
    name, slowdown, pages = stage.fault.name, stage.slowdown(baseline), stage.during("page")
    served = sum(page.status == 200 for page in pages)
    print(f"{name}: reports took {slowdown:.2f}× as long; {served} of {len(pages)} pages served.")
    return [f"{name}: reports were slowed down"] if slowdown > MOST_SLOWDOWN else []


if __name__ == "__main__":
    main()
