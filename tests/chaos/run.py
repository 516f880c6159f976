"""One run on one set-up: play and faults until the goal is reached, then calm, then the verdict."""

import asyncio
import time
from collections import Counter
from random import Random
from typing import NamedTuple

from tests.chaos import stored
from tests.chaos.checker import Evidence, Violation, check
from tests.chaos.crowd import Crowd
from tests.chaos.network import Network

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


async def run(site, goal, seed):
    chance = Random(seed)
    network = Network([server.port for server in site.servers])
    crowd = Crowd(site.servers[0], network)
    async with asyncio.TaskGroup() as tasks:
        playing = tasks.create_task(crowd.play(Random(chance.random())))
        shortfall = await _inflict(site, goal, crowd, network.counts, chance)
        network.rough = False
        crowd.call_time()
        if not await _comes_true(playing.done):
            shortfall.append(Violation("stalled", "play did not finish once the faults had"))
            playing.cancel()

    site.kill_all()  # Nothing may be saved on the way out, or change while it is read.
    tables = stored.read(site.servers[0].sql)
    evidence = Evidence(crowd.transcripts, tables, [server.log for server in site.servers])
    return Report(network.counts + _count(tables), evidence, shortfall + check(evidence))


async def _inflict(site, goal, crowd, counts, chance):
    deadline = time.monotonic() + goal.within_seconds
    # A fault could keep two seekers apart for the whole of a short run.
    if not await _comes_true(lambda: crowd.rated_games):
        return [Violation("stalled", "no quick match was made")]
    for fault in _schedule(site, goal, counts, chance):
        due = counts["moves"] + chance.randint(*MOVES_BETWEEN_FAULTS)
        if not await _comes_true(lambda due=due: counts["moves"] >= due):
            return [Violation("stalled", f"play stopped at {counts}")]
        if time.monotonic() > deadline:
            return [Violation("out of time", f"{goal} was not reached")]
        counts.update(await asyncio.to_thread(fault, chance))
    return []


def _schedule(site, goal, counts, chance):
    """Every fault once, and then mostly kills."""
    yield from chance.sample(site.faults, len(site.faults))
    while counts["kills"] < goal.kills or counts["moves"] < goal.moves:
        yield chance.choice(site.faults) if chance.random() < 1 / 3 else site.kill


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
