"""The long chaos run, on SQLite and then on two PostgreSQL nodes."""

import argparse
import asyncio
import math
import pickle
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.chaos.faults import set_up
from tests.chaos.run import Goal, run

SHARES = {"sqlite": 0.6, "postgresql": 0.4}
"""Of the kills. With two nodes, one plays on while the other starts, and so slows it."""
VIOLATIONS_SHOWN = 20


def main():
    parser = argparse.ArgumentParser("make chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--kills", type=int, default=1000, help="at least so many, in all")
    parser.add_argument("--minutes", type=float, default=40, help="a set-up fails after so long")
    options = parser.parse_args()

    total, violations = Counter(), 0
    for backend, share in SHARES.items():
        goal = Goal(math.ceil(options.kills * share), options.minutes * 60)
        began = time.monotonic()
        with tempfile.TemporaryDirectory() as folder, set_up(backend, Path(folder)) as deployment:
            report = asyncio.run(run(deployment, goal, options.seed))
        show(f"{backend}, {time.monotonic() - began:.0f} s", report.counts, len(report.violations))
        for kind, detail in report.violations[:VIOLATIONS_SHOWN]:
            print(f"  {kind}: {detail}")
        if report.violations:
            with tempfile.NamedTemporaryFile(
                prefix="chaos-", suffix=".pickle", delete=False
            ) as file:
                pickle.dump(report, file)
            print(f"  The report, with all its evidence, is in {file.name}")
        total += report.counts
        violations += len(report.violations)
    show(f"in all, seed {options.seed}", total, violations)
    return 1 if violations else 0


def show(title, counts, violations):
    figures = ", ".join(f"{count:,} {name}" for name, count in sorted(counts.items()))
    print(f"{title}: {figures}; {violations} violations", flush=True)


sys.exit(main())
