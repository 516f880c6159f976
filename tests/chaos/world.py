"""What the workloads share: the network, the people, the evidence, and ways to wait on play."""

import asyncio
import math
import time
from contextlib import asynccontextmanager

from tests.chaos.evidence import Evidence
from tests.chaos.network import Network
from tests.chaos.players import Player
from tests.chaos.subscribers import Subscribers

ACCOUNTS, GUESTS = 4, 4
"""So few that each is in several games, and two nodes rate one player at the same moment."""


class World:
    """Make it inside the event loop, while the servers are up, and `close` it at the end."""

    def __init__(self, deployment, rng):
        servers, self._kills = deployment.servers, deployment.kills
        self.server = servers[0]
        self.evidence = Evidence()
        self.network = Network([server.port for server in servers], rng, self.evidence.polling)
        self.counts = self.network.counts
        self.subscribers = Subscribers(self)
        self.accounts = [self.server.account().cookies for _ in range(ACCOUNTS)]
        self.guests = [self.server.visitor().cookies for _ in range(GUESTS)]
        self.queue = asyncio.Lock()
        """Held while two accounts seek a quick match, since each has one place in the queue."""
        self.stopped_at = math.inf

    @property
    def stopping(self):
        return self.stopped_at < math.inf

    def stop(self):
        """End the network's faults, and have nobody begin another game or round."""
        self.network.faulty, self.stopped_at = False, time.monotonic()

    async def close(self):
        self.subscribers.collect()
        await self.network.close()

    async def create_game(self, cookies, settings):
        """The greetings of its host and of a friend. A lost answer leaves an invite unused."""
        return greetings(await self.network.expect(201, "POST", "/games", settings, cookies))

    async def play_series(self, players, rounds):
        """Play until all who were let in have seen the last round end."""
        for player in players:
            player.last_round = rounds
        async with attending(*players):
            await until(lambda: _is_over([player for player in players if not player.refused]))
        self.count_kills("polled games", [player for player in players if player.polls])

    def count_kills(self, what, players, wanted=lambda _picture: True):
        """Count "kills in `what`" if one fell while any of these players was out of their round."""
        self.counts[f"kills in {what}"] += any(
            wanted(picture) and self.had_kill(left, back)
            for player in players
            for picture, left, back in player.transcript.interruptions()
        )

    def had_kill(self, since, until=math.inf):
        return any(since < end and start < until for start, end in reversed(self._kills))

    def spectators(self, token, rng):
        greeting = {"type": "watch", "token": token}
        count = rng.choice((0, 0, 1, 2))
        return [Player(self, rng.choice(self.guests), greeting, rng) for _ in range(count)]


def greetings(invite):
    """The messages with which an invite's host and a friend take their seats."""
    token = invite["token"]
    return {"type": "host", "gameId": invite["id"], "token": token}, {
        "type": "join",
        "token": token,
    }


@asynccontextmanager
async def attending(*players):
    """Keep these players in their game for the length of the block."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(player.attend()) for player in players]
        yield
        for task in tasks:
            task.cancel()


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.03)


def _is_over(players):
    match list({(player.picture.status, player.picture.round) for player in players}):
        case [("ended", _)]:
            return not players[0].wants_another_round
        case stages:
            return all(status == "closed" for status, _ in stages)
