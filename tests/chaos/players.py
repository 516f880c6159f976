"""Clients that play at random, and return to their game whenever they lose their socket."""

import asyncio

from tests.chaos.network import RETRY_SECONDS
from tests.chaos.transcript import Picture, Transcript

THINK_SECONDS = 0.02
RESIGNS, DAWDLES = 0.005, 0.01
"""The probability of each, on every turn."""


class Player:
    """A spectator is one who has no mark.

    It never sends `sync`, and asks again only when told to. So if the server owes it a message,
    it waits for ever, and the game is found stuck.
    """

    def __init__(self, clients, cookies, greeting, rng):
        self.transcript = Transcript(clients.token)
        self.picture = Picture()
        self._clients = clients
        self._cookies = cookies
        self._greeting = greeting
        self._rng = rng

    async def attend(self, network):
        while True:
            async with network.line(self._cookies, self._rng) as line:
                await self._enter(line)
                await self._follow(line, network.counts)

    async def _enter(self, line):
        await line.send(self._greeting)
        while "board" not in (answer := await self._hear(line)):
            if answer["type"] == "error":
                await asyncio.sleep(RETRY_SECONDS)
                await line.send(self._greeting)
        if "key" in answer:
            self._greeting = {"type": "join", "token": answer["token"], "key": answer["key"]}

    async def _follow(self, line, counts):
        answered = None
        while True:
            if answered != (situation := (self.picture.revision, self.picture.status)):
                answered = situation
                await self._act(line)
            message = await self._hear(line)
            counts["moves"] += message["type"] == "move" and message["mark"] == self.picture.you
            if message.get("code") in ("unavailable", "waiting-for-opponent"):
                await asyncio.sleep(RETRY_SECONDS)
                answered = None

    async def _hear(self, line):
        message = await line.receive()
        self.transcript.heard.append(message)
        self.picture = self.picture.after(message)
        self._clients.check_finished()
        return message

    async def _act(self, line):
        if self.picture.you and (message := self._choose()):
            await asyncio.sleep(self._rng.uniform(0, THINK_SECONDS))
            self.transcript.sent.append(message)
            await line.send(message)

    def _choose(self):
        picture, rng = self.picture, self._rng
        if picture.status == "ended" and self._clients.plays_on_after(picture.round):
            return {"type": "new-round"}
        if picture.status != "playing" or picture.turn != picture.you or not picture.playable:
            return None
        if self._clients.has_short_clock and rng.random() < DAWDLES:
            return None
        if rng.random() < RESIGNS:
            return {"type": "resign"}
        cell = rng.choice(picture.playable)
        return {"type": "move", "cell": cell, "revision": picture.revision}
