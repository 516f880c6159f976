"""Clients that play at random, and return to their game whenever they lose their connection."""

import asyncio
import time
from random import Random
from typing import NamedTuple

from tests.chaos.evidence import GRACE_SECONDS
from tests.chaos.transcript import Picture, Transcript
from tests.chaos.transports import RETRY_SECONDS

THINK_SECONDS = 0.02
POLLERS = 0.15
"""The share of clients that use long polling."""
WORTH_RETRYING = {"unavailable", "waiting-for-opponent", "nothing-to-undo", "bad-cell"}
FINAL_REFUSALS = {"expired", "room-full", "not-found"}


class Habits(NamedTuple):
    """The probability of each, on every turn."""

    resigns: float = 0.005
    dawdles: float = 0
    undoes: float = 0
    leaves: float = 0
    drops_out: float = 0


ORDINARY = Habits()


class Player:
    """A client in one game. A spectator is one who has no mark.

    It never sends `sync`, and asks again only when told to. So if the server owes it a message,
    it waits for ever, and the game is found stuck.
    """

    def __init__(self, world, cookies, greeting, rng, habits=ORDINARY):
        self.transcript = Transcript(greeting.get("token"))
        self.picture = Picture()
        self.last_round = 1
        self.may_move = lambda _picture: True
        self.refused = False
        """The server has turned it away for good."""
        self._world = world
        self._cookies = cookies
        self._greeting = greeting
        self._habits = habits
        # These are apart, so that the network's timing does not shift the player's choices.
        self._choices, self._faults = Random(rng.random()), Random(rng.random())
        self.polls = rng.random() < POLLERS
        world.evidence.transcripts.append(self.transcript)

    @property
    def wants_another_round(self):
        return self.picture.round < self.last_round and not self._world.stopping

    async def attend(self):
        """Stay in the game until cancelled or refused."""
        while not self.refused:
            seconds_away = 0
            async with self._world.network.line(
                self._cookies, self._faults, polls=self.polls
            ) as line:
                if await self._enter(line):
                    seconds_away = await self._follow(line)
            await asyncio.sleep(seconds_away)

    async def _enter(self, line):
        await line.send(self._greeting)
        while "board" not in (answer := await self._hear(line)):
            if answer.get("code") in FINAL_REFUSALS:
                self.refused = True
                return False
            if answer["type"] == "error":
                await asyncio.sleep(RETRY_SECONDS)
                await line.send(self._greeting)
        self.transcript.token = self.transcript.token or answer["token"]
        if "key" in answer and "room" not in self._greeting:
            self._greeting = {"type": "join", "token": answer["token"], "key": answer["key"]}
        return True

    async def _follow(self, line):
        """Play until it chooses to go. Returns the seconds for which it will stay away."""
        answered = None
        while True:
            now = self.picture
            situation = now.revision, now.move_count, now.status, self.may_move(now)
            if answered != situation:
                answered = situation
                if (seconds_away := await self._act(line)) is not None:
                    return seconds_away
            if (await self._hear(line)).get("code") in WORTH_RETRYING:
                await asyncio.sleep(RETRY_SECONDS)
                answered = None

    async def _hear(self, line):
        message = await line.receive()
        message["at"] = time.time()
        self.transcript.heard.append(message)
        self.picture = self.picture.after(message)
        if message["type"] == "move" and message["mark"] == self.picture.you:
            self._world.counts.update(["moves", "polled moves"] if self.polls else ["moves"])
        return message

    async def _act(self, line):
        if not self.picture.you or not (message := self._choose()):
            return None
        if message["type"] == "drop-out":
            return self._choices.uniform(0, 4 * GRACE_SECONDS)
        await asyncio.sleep(self._faults.uniform(0, THINK_SECONDS))
        self.transcript.sent.append(message | {"round": self.picture.round})
        await line.send(message)
        if message["type"] != "leave":
            return None
        await line.send({"type": "ping"})
        while (await self._hear(line))["type"] != "pong":
            pass
        return 0

    def _choose(self):
        picture, rng, habits = self.picture, self._choices, self._habits
        if picture.status == "ended" and self.wants_another_round:
            return {"type": "new-round"}
        if picture.status != "playing" or not picture.playable or not self.may_move(picture):
            return None
        if habits.undoes and picture.move_count >= 2 and rng.random() < habits.undoes:
            return {"type": "undo"}  # On the CPU's turn too, to cross with its move.
        if picture.turn != picture.you or rng.random() < habits.dawdles:
            return None
        rarities = {"resign": habits.resigns, "leave": habits.leaves, "drop-out": habits.drops_out}
        for kind, odds in rarities.items():
            if rng.random() < odds:
                return {"type": kind}
        return {"type": "move", "cell": rng.choice(picture.playable), "revision": picture.revision}
