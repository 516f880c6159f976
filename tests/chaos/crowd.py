"""Who plays what with whom: invites and quick matches, one after another, until time is called."""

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


class Crowd:
    def __init__(self, server, network):
        self.transcripts = []
        self.time_called = False
        self.rated_games = 0
        self._network = network
        self._accounts = [server.account().cookies for _ in range(ACCOUNTS)]
        self._guests = [server.visitor().cookies for _ in range(GUESTS)]
        self._queue = asyncio.Lock()
        self._parties = set()

    async def play(self, chance):
        """Returns once time has been called, and every round then in play is over."""
        async with asyncio.TaskGroup() as tasks:
            for arrange in [self._invite] * INVITES + [self._quick_match] * QUICK_MATCHES:
                tasks.create_task(self._play_games(arrange, Random(chance.random())))

    def call_time(self):
        self.time_called = True
        for party in self._parties:
            party.take_stock()

    async def _play_games(self, arrange, chance):
        while not self.time_called:
            if party := await arrange(chance):
                for _ in range(chance.choice((0, 0, 1, 2))):
                    party.add(chance.choice(self._guests), type="watch", token=party.token)
                self.transcripts += [player.transcript for player in party.players]
                self._parties.add(party)
                await party.play(self._network)
                self._parties.remove(party)

    async def _invite(self, chance):
        host, friend = chance.sample(self._accounts + self._guests, 2)
        options = {"sides": chance.choice(SIDES), "clock": chance.choice(CLOCKS)}
        game = await self._network.create_game(host, chance.choice(BOARDS) | options, chance)
        party = Party(self, game["token"], chance, options["clock"])
        party.add(host, type="host", gameId=game["id"])
        party.add(friend, type="join", token=game["token"])
        return party

    async def _quick_match(self, chance):
        """None if the two were not paired with each other in time. That game closes by itself."""
        two, board = chance.sample(self._accounts, 2), chance.choice(BOARDS[:3])
        async with self._queue:  # An account has one place in it.
            if self.time_called:
                return None
            places = await asyncio.gather(*(self._seek(one, board, chance) for one in two))
        if not all(places) or places[0]["token"] != places[1]["token"]:
            return None
        self.rated_games += 1
        party = Party(self, places[0]["token"], chance)
        for cookies, place in zip(two, places, strict=True):
            party.add(cookies, type="join", token=place["token"], key=place["key"])
        return party

    async def _seek(self, cookies, board, chance):
        with suppress(TimeoutError):
            async with asyncio.timeout(SEEK_SECONDS), self._network.line(cookies, chance) as line:
                await line.send({"type": "seek", **board})
                while (message := await line.receive())["type"] != "matched":
                    pass
                return message


class Party:
    """The clients of one game. They stay until all have seen its last round end."""

    def __init__(self, crowd, token, chance, clock=None):
        self.token = token
        self.players = []
        self.has_short_clock = clock == SHORT_CLOCK
        self._crowd = crowd
        self._chance = chance
        self._rounds = chance.randint(1, 10)
        self._over = asyncio.Event()

    def add(self, cookies, **greeting):
        self.players.append(Player(self, cookies, greeting, Random(self._chance.random())))

    async def play(self, network):
        async with asyncio.TaskGroup() as tasks:
            attending = [tasks.create_task(player.attend(network)) for player in self.players]
            await self._over.wait()
            for task in attending:
                task.cancel()

    def plays_on_after(self, number):
        return number < self._rounds and not self._crowd.time_called

    def take_stock(self):
        match list({(player.picture.status, player.picture.round) for player in self.players}):
            case [("ended", number)] if not self.plays_on_after(number):
                self._over.set()
            case stages if all(status == "closed" for status, _ in stages):
                self._over.set()
