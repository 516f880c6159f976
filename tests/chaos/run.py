"""One run on one set-up: play and faults until the goal is reached, then calm, then the verdict."""

import asyncio
import time
from collections import Counter
from random import Random
from typing import NamedTuple

from tests.chaos import stored
from tests.chaos.checker import Evidence, Violation, check
from tests.chaos.network import Network
from tests.chaos.workload import Workload

MOVES_BETWEEN_FAULTS = 50, 550
"""Counted in moves, so that play must recover from each fault, on a slow machine as on a fast."""
STALL_SECONDS = 45
"""How long play may take to recover from a fault, and to finish once there are no more."""


class Goal(NamedTuple):
    kills: int
    moves: int
    within_seconds: float


class Report(NamedTuple):
    counts: Counter
    evidence: Evidence
    violations: list[Violation]


async def run(deployment, goal, seed):
    rng = Random(seed)
    network = Network([server.port for server in deployment.servers])
    workload = Workload(deployment.servers[0], network)
    async with asyncio.TaskGroup() as tasks:
        playing = tasks.create_task(workload.play(Random(rng.random())))
        shortfall = await _inject_faults(deployment, goal, workload, network.counts, rng)
        network.faulty = False
        workload.stop()
        if not await _comes_true(playing.done):
            shortfall.append(Violation("stalled", "play did not finish once the faults had"))
            playing.cancel()

    deployment.kill_all()  # Nothing may be saved on the way out, or change while it is read.
    tables = stored.read(deployment.servers[0].sql)
    evidence = Evidence(workload.transcripts, tables, [server.log for server in deployment.servers])
    return Report(network.counts + _count(tables), evidence, shortfall + check(evidence))


async def _inject_faults(deployment, goal, workload, counts, rng):
    deadline = time.monotonic() + goal.within_seconds
    # A fault could keep two seekers apart for the whole of a short run.
    if not await _comes_true(lambda: workload.rated_games):
        return [Violation("stalled", "no quick match was made")]
    for fault in _schedule(deployment, goal, counts, rng):
        due = counts["moves"] + rng.randint(*MOVES_BETWEEN_FAULTS)
        if not await _comes_true(lambda due=due: counts["moves"] >= due):
            return [Violation("stalled", f"play stopped at {counts}")]
        if time.monotonic() > deadline:
            return [Violation("out of time", f"{goal} was not reached")]
        counts.update(await asyncio.to_thread(fault, rng))
    return []


def _schedule(deployment, goal, counts, rng):
    """Every fault once, and then mostly kills."""
    yield from rng.sample(deployment.faults, len(deployment.faults))
    while counts["kills"] < goal.kills or counts["moves"] < goal.moves:
        yield rng.choice(deployment.faults) if rng.random() < 1 / 3 else deployment.kill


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
