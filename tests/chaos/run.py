"""One run on one set-up: play and faults until the goal is reached, then calm, then the verdict."""

import asyncio
import time
import traceback
from collections import Counter
from random import Random
from typing import NamedTuple

from tests.chaos import stored
from tests.chaos.checker import Violation, check
from tests.chaos.evidence import Evidence
from tests.chaos.workloads import KINDS
from tests.chaos.world import World

MOVES_BETWEEN_FAULTS = 5, 60
"""Counted in moves, so that play must recover from each fault, on a slow machine as on a fast."""
LONG_GAPS, LONG_GAP_SECONDS = 0.07, (2.5, 5)
"""The share of gaps that are long enough to start the CPU's workers and to use up a grace."""
LONG_GAPS_AT_THE_END = 0.4
OTHER_FAULTS = 0.1
"""The share of faults that are drawn from all kinds. The rest are kills."""
STALL_SECONDS = 60
"""How long play may take to recover from a fault, and to finish once there are no more."""
FEATURES = {"cuts", "repeats", "lost polling replies", "repeated polling sends"}.union(
    *(kind.FEATURES for kind in KINDS)
)
"""What must have happened before the faults may end."""
KILLS_A_FEATURE = 100
"""Each feature must happen once for every so many kills."""


class Goal(NamedTuple):
    kills: int
    within_seconds: float

    def missing(self, counts):
        """The features that have not happened often enough."""
        return sorted(name for name in FEATURES if counts[name] < self.kills / KILLS_A_FEATURE)


class Report(NamedTuple):
    counts: Counter
    """What happened while there were faults, and what is stored."""
    evidence: Evidence
    violations: list[Violation]


async def run(deployment, goal, seed):
    rng = Random(seed)
    world = World(deployment, Random(rng.random()))
    try:
        workloads = [kind.Workload(world, n) for kind in KINDS for n in range(kind.AT_ONCE)]
        async with asyncio.TaskGroup() as group:
            tasks = {group.create_task(_play(world, w, Random(rng.random()))): w for w in workloads}
            shortfall = await _inject_faults(deployment, goal, world.counts, rng)
            counts = +world.counts
            world.stop()
            await asyncio.wait(tasks, timeout=STALL_SECONDS)
            for task, workload in tasks.items():
                if task.cancel():
                    shortfall.append(Violation("stalled", f"{workload.__module__} did not finish"))
    finally:
        await world.close()

    shortfall += [Violation("not exercised", name) for name in goal.missing(counts)]
    evidence = gather_evidence(deployment, world)
    return Report(counts + _count(evidence.tables), evidence, shortfall + check(evidence))


def gather_evidence(deployment, world):
    """Kill the servers, and add what they stored and logged to what the clients heard."""
    deployment.kill_all()  # Nothing may be saved on the way out, or change while it is read.
    evidence = world.evidence
    evidence.tables = stored.read(world.server.sql)
    evidence.logs += [server.log for server in deployment.servers]
    evidence.outages = deployment.outages
    return evidence


async def _play(world, workload, rng):
    while not world.stopping:
        # Each game has its own generator, so that its timing shifts no later game's choices.
        try:
            await workload.play(Random(rng.random()))
        except Exception:  # An answer that no client expects. The checker reports it.
            world.evidence.logs.append(traceback.format_exc())
            await asyncio.sleep(1)


async def _inject_faults(deployment, goal, counts, rng):
    deadline = time.monotonic() + goal.within_seconds
    for fault, long_gap in _schedule(deployment, goal, counts, rng):
        due = counts["moves"] + rng.randint(*MOVES_BETWEEN_FAULTS)
        if not await _comes_true(lambda due=due: counts["moves"] >= due):
            return [Violation("stalled", f"play stopped at {counts}")]
        if time.monotonic() > deadline:
            return [Violation("out of time", f"{goal} was not reached")]
        if long_gap:
            await asyncio.sleep(rng.uniform(*LONG_GAP_SECONDS))
        counts.update(await asyncio.to_thread(fault, rng))
    return []


def _schedule(deployment, goal, counts, rng):
    """Faults, each with whether a long gap comes before it.

    Every fault comes once, then mostly kills, and then slower kills while any feature is missing.
    """
    for fault in rng.sample(deployment.faults, len(deployment.faults)):
        yield fault, True
    while counts["kills"] < goal.kills:
        fault = rng.choice(deployment.faults) if rng.random() < OTHER_FAULTS else deployment.kill
        yield fault, rng.random() < LONG_GAPS
    while goal.missing(counts):
        yield deployment.kill, rng.random() < LONG_GAPS_AT_THE_END


async def _comes_true(condition):
    deadline = time.monotonic() + STALL_SECONDS
    while not condition() and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    return condition()


def _count(tables):
    return Counter(
        {
            "games": len(tables["games"]),
            "rounds": len(tables["rounds"]),
            "rated rounds": len(tables["rating_changes"]) // 2,
            "timeouts": sum(row["reason"] == "timeout" for row in tables["rounds"]),
            "resignations": sum(row["reason"] == "resigned" for row in tables["rounds"]),
        }
    )
