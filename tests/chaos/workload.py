"""Who plays what with whom: invites and quick matches, one after another, until it is stopped."""

import asyncio
from contextlib import suppress
from random import Random

from tests.chaos.players import Player

INVITES, QUICK_MATCHES = 10, 4
"""How many games of each kind are in play at once."""
ACCOUNTS, GUESTS = 4, 4
"""So few that each is in several games, and two nodes rate one player at the same moment."""
SEEK_SECONDS = 2

BOARDS = [
    *({"variant": name} for name in ("classic", "misere", "vanishing", "ultimate", "gomoku")),
    {"variant": "custom", "rows": 4, "columns": 6, "line": 4},
]
SIDES = ["host", "guest", "alternate", "random"]
SHORT_CLOCK = {"turn": 1}
CLOCKS = [None, None, SHORT_CLOCK, {"total": 60, "increment": 1}]


class Workload:
    def __init__(self, server, network):
        self.transcripts = []
        self.stopping = False
        self.rated_games = 0
        self._network = network
        self._accounts = [server.account().cookies for _ in range(ACCOUNTS)]
        self._guests = [server.visitor().cookies for _ in range(GUESTS)]
        self._queue = asyncio.Lock()
        self._games = set()

    async def play(self, rng):
        """Returns once `stop` has been called, and every round then in play is over."""
        async with asyncio.TaskGroup() as tasks:
            for arrange in [self._invite] * INVITES + [self._quick_match] * QUICK_MATCHES:
                tasks.create_task(self._play_games(arrange, Random(rng.random())))

    def stop(self):
        self.stopping = True
        for clients in self._games:
            clients.check_finished()

    async def _play_games(self, arrange, rng):
        while not self.stopping:
            if clients := await arrange(rng):
                for _ in range(rng.choice((0, 0, 1, 2))):
                    clients.add(rng.choice(self._guests), type="watch", token=clients.token)
                self.transcripts += [player.transcript for player in clients.players]
                self._games.add(clients)
                await clients.play(self._network)
                self._games.remove(clients)

    async def _invite(self, rng):
        host, friend = rng.sample(self._accounts + self._guests, 2)
        options = {"sides": rng.choice(SIDES), "clock": rng.choice(CLOCKS)}
        game = await self._network.create_game(host, rng.choice(BOARDS) | options, rng)
        clients = GameClients(self, game["token"], rng, options["clock"])
        clients.add(host, type="host", gameId=game["id"])
        clients.add(friend, type="join", token=game["token"])
        return clients

    async def _quick_match(self, rng):
        """None if the two were not paired with each other in time. That game closes by itself."""
        two, board = rng.sample(self._accounts, 2), rng.choice(BOARDS[:3])
        async with self._queue:  # An account has one place in it.
            if self.stopping:
                return None
            places = await asyncio.gather(*(self._seek(one, board, rng) for one in two))
        if not all(places) or places[0]["token"] != places[1]["token"]:
            return None
        self.rated_games += 1
        clients = GameClients(self, places[0]["token"], rng)
        for cookies, place in zip(two, places, strict=True):
            clients.add(cookies, type="join", token=place["token"], key=place["key"])
        return clients

    async def _seek(self, cookies, board, rng):
        with suppress(TimeoutError):
            async with asyncio.timeout(SEEK_SECONDS), self._network.line(cookies, rng) as line:
                await line.send({"type": "seek", **board})
                while (message := await line.receive())["type"] != "matched":
                    pass
                return message


class GameClients:
    """The clients of one game. They stay until all have seen its last round end."""

    def __init__(self, workload, token, rng, clock=None):
        self.token = token
        self.players = []
        self.has_short_clock = clock == SHORT_CLOCK
        self._workload = workload
        self._rng = rng
        self._rounds = rng.randint(1, 10)
        self._over = asyncio.Event()

    def add(self, cookies, **greeting):
        self.players.append(Player(self, cookies, greeting, Random(self._rng.random())))

    async def play(self, network):
        async with asyncio.TaskGroup() as tasks:
            attending = [tasks.create_task(player.attend(network)) for player in self.players]
            await self._over.wait()
            for task in attending:
                task.cancel()

    def plays_on_after(self, number):
        return number < self._rounds and not self._workload.stopping

    def check_finished(self):
        match list({(player.picture.status, player.picture.round) for player in self.players}):
            case [("ended", number)] if not self.plays_on_after(number):
                self._over.set()
            case stages if all(status == "closed" for status, _ in stages):
                self._over.set()
