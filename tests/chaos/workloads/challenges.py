"""Challenges that are accepted or declined, and then given the other answer, or both at once."""

import asyncio
import time

from tests.chaos.evidence import Challenge
from tests.chaos.players import Player
from tests.chaos.world import greetings

AT_ONCE = 1
FEATURES = {
    "challenges accepted",
    "challenges declined",
    "challenge notices",
    "kills in challenges",
}


class Workload:
    def __init__(self, world, _number):
        self._world = world
        self._accounts = [world.subscribers.add() for _ in range(2)]

    async def play(self, rng):
        world, network = self._world, self._world.network
        sender, to = rng.sample(self._accounts, 2)
        invite = await network.expect(201, "POST", "/challenges", {"name": to.name}, sender.cookies)
        token, answers, since = invite["token"], set(), time.time()
        players = [
            Player(world, account.cookies, greeting, rng)
            for account, greeting in zip((sender, to), greetings(invite), strict=True)
        ]

        async def accept():
            await world.play_series(players, 1)
            if players[1].transcript.key:
                answers.add("accepted")

        async def decline():
            reply = await network.ask("POST", f"/challenges/{token}/decline", cookies=to.cookies)
            assert reply.status in (200, 404), reply
            if reply.status == 200:
                answers.add("declined")

        if rng.random() < 0.5:
            await world.subscribers.await_notice(to, token, "challenge", since=0)
        listed = [await self._is_listed(token, to)]
        for together in rng.choice(
            ([[accept], [decline]], [[decline], [accept]], [[accept, decline]])
        ):
            await asyncio.gather(*(answer() for answer in together))
        listed.append(await self._is_listed(token, to))
        world.evidence.challenges.append(Challenge(token, to.name, answers, *listed))
        world.counts.update(f"challenges {answer}" for answer in answers)
        world.counts["kills in challenges"] += world.had_kill(since)

    async def _is_listed(self, token, to):
        overview = await self._world.network.expect(200, "GET", "/me/overview", cookies=to.cookies)
        return any(one["token"] == token for one in overview["challenges"])
