"""Small tournaments in each format, whose entrants poll for their matches as phones do."""

import asyncio
from random import Random

from tests.chaos.evidence import Tournament
from tests.chaos.players import Habits, Player
from tests.chaos.world import attending, until

PLANS = {
    "arenas": {"format": "arena", "duration": 10},
    "round robins": {"format": "round-robin"},
    "knockouts": {"format": "knockout"},
}
AT_ONCE = len(PLANS)
FEATURES = {*PLANS, *(f"kills in {name}" for name in PLANS)}
POLL_SECONDS = 0.3


class Workload:
    def __init__(self, world, number):
        self._world = world
        self._feature, self._plan = list(PLANS.items())[number]

    async def play(self, rng):
        world, network = self._world, self._world.network
        plan = self._plan | {"name": "Cup", "pause": 0, "bestOf": rng.randint(1, 3)}
        made = await network.expect(201, "POST", "/tournaments", plan)
        path, keys = f"/tournaments/{made['code']}", []
        for number in range(rng.randint(3, 4)):
            entry = {"name": f"Entrant {number}", "nonce": rng.randbytes(16).hex()}
            keys.append((await network.expect(201, "POST", f"{path}/entrants", entry))["key"])
        overview = await network.expect(200, "POST", f"{path}/start", key=made["key"])
        heard = Tournament(made["code"], [overview])
        world.evidence.tournaments.append(heard)

        async with asyncio.TaskGroup() as tasks:
            for key in keys:
                tasks.create_task(self._take_part(path, key, Random(rng.random())))
            while overview["status"] != "ended":
                await asyncio.sleep(2 * POLL_SECONDS)
                overview = await network.expect(200, "GET", path)
                heard.overviews.append(overview)
        world.counts[self._feature] += bool(overview["matches"])

    async def _take_part(self, path, key, rng):
        world, played = self._world, set()
        while True:
            place = await world.network.expect(200, "GET", f"{path}/me", key=key)
            if place["status"] == "ended":
                return
            if place["state"] == "match" and (token := place["match"]["token"]) not in played:
                played.add(token)
                await self._play_match({"type": "join", "token": token, "key": key}, rng)
            await asyncio.sleep(POLL_SECONDS)

    async def _play_match(self, greeting, rng):
        player = Player(self._world, {}, greeting, rng, Habits(leaves=0.01))
        async with attending(player):
            await until(lambda: player.picture.verdict and player.picture.status == "ended")
        self._world.count_kills(self._feature, [player])
