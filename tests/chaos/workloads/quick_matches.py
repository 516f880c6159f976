"""Rated quick matches between a few accounts."""

import asyncio
from contextlib import suppress
from random import Random

from tests.chaos.players import Player
from tests.chaos.workloads.invites import BOARDS

AT_ONCE = 3
FEATURES = {"quick matches", "kills in quick matches"}
SEEK_SECONDS = 2


class Workload:
    def __init__(self, world, _number):
        self._world = world

    async def play(self, rng):
        world = self._world
        two, board = rng.sample(world.accounts, 2), rng.choice(BOARDS[:3])
        async with world.queue:
            if world.stopping:
                return
            seeks = [self._seek(cookies, board, Random(rng.random())) for cookies in two]
            places = await asyncio.gather(*seeks)
        if not all(places) or places[0]["token"] != places[1]["token"]:
            return  # They were not paired with each other in time. That game closes by itself.
        players = [
            Player(world, cookies, place | {"type": "join"}, rng)
            for cookies, place in zip(two, places, strict=True)
        ]
        players += world.spectators(places[0]["token"], rng)
        await world.play_series(players, rng.randint(1, 10))
        world.count_kills("quick matches", players)
        world.counts["quick matches"] += players[0].picture.status == "ended"

    async def _seek(self, cookies, board, rng):
        with suppress(TimeoutError):
            async with (
                asyncio.timeout(SEEK_SECONDS),
                self._world.network.line(cookies, rng) as line,
            ):
                await line.send({"type": "seek", **board})
                while (message := await line.receive())["type"] != "matched":
                    pass
                return message
