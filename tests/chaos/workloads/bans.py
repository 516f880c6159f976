"""New accounts that the operator's command bans in mid-round, and often lets back in."""

import asyncio
import time
from itertools import count

from tests.chaos.evidence import Ban
from tests.chaos.players import Habits, Player
from tests.chaos.transports import RETRY_SECONDS
from tests.chaos.world import attending, until
from tests.harness.server import PASSWORD

AT_ONCE = 1
FEATURES = {"bans", "bans lifted", "kills in bans"}


class Workload:
    def __init__(self, world, _number):
        self._world = world
        self._network = world.network
        self._names = (f"Rude {number}" for number in count())

    async def play(self, rng):
        world, cookies = self._world, {}
        form = {"name": next(self._names), "password": PASSWORD}
        if (await self._network.ask("POST", "/accounts", form, cookies)).status != 201:
            await self._network.expect(200, "POST", "/session", form, cookies)  # A lost answer.

        # A slow game has no grace, so only the ban can end its round.
        greetings = await world.create_game(cookies, {"correspondence": True})
        moves, habits = rng.randint(1, 4), Habits(resigns=0)
        rude = Player(world, cookies, greetings[0], rng, habits)
        other = Player(world, rng.choice(world.guests), greetings[1], rng, habits)
        rude.may_move = other.may_move = lambda picture: picture.move_count < moves
        ban = Ban(form["name"], greetings[0]["token"])
        async with attending(rude, other):
            await until(lambda: other.picture.move_count == moves)
            rude.transcript.banned, since = True, time.time()
            await self._command("ban", ban.name)
            world.evidence.bans.append(ban)
            ban.ways_in += await ways_in(self._network, form, cookies)
            await until(lambda: rude.refused and other.picture.status == "ended")
        world.counts["kills in bans"] += world.had_kill(since)
        await asyncio.sleep(rng.uniform(0, 2))
        ban.ways_in += await ways_in(self._network, form, cookies)
        world.counts["bans"] += 1

        if rng.random() < 0.7:
            await self._command("unban", ban.name)
            ban.lifted = True
            await self._network.expect(200, "POST", "/session", form)
            ban.ways_in += await _old_cookie(self._network, cookies)
            world.counts["bans lifted"] += 1

    async def _command(self, verb, name):
        """Run it until it is confirmed. It fails while the database is away."""
        while True:
            done = await asyncio.to_thread(self._world.server.run, "players", verb, name)
            self._world.evidence.logs.append(done.stderr)
            if done.returncode == 0 or "is not banned" in done.stderr:
                return
            await asyncio.sleep(5 * RETRY_SECONDS)


async def ways_in(network, form, cookies):
    """Whatever does not refuse this account as a banned one: its cookie, sign-in or sign-up."""
    found = await _old_cookie(network, cookies)
    for path, refusal in (("/session", 403), ("/accounts", 409)):
        if (status := (await network.ask("POST", path, form)).status) != refusal:
            found.append(f"{path} answered {status}")
    return found


async def _old_cookie(network, cookies):
    me = await network.expect(200, "GET", "/me", cookies=dict(cookies))
    return ["the old cookie"] if me["account"] else []
