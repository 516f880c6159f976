"""The way to the servers: any node will do, and sockets are cut and repeat themselves."""

import asyncio
import json
from collections import Counter, deque
from contextlib import asynccontextmanager, suppress
from http.client import HTTPException

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.harness.clients import Visitor

RETRY_SECONDS = 0.1
CUTS, REPEATS = 0.01, 0.03
"""The probability of each, for every message that a client sends."""


class Network:
    def __init__(self, ports):
        self.ports = ports
        self.faulty = True
        self.counts = Counter()

    async def create_game(self, cookies, settings, rng):
        """Ask until a node answers. A request whose answer is lost leaves an invite unused."""
        while True:
            visitor = Visitor(rng.choice(self.ports))
            visitor.cookies = cookies
            with suppress(OSError, HTTPException):
                reply = await asyncio.to_thread(visitor.request, "POST", "/api/games", settings)
                if reply.status == 201:
                    return reply.json
                assert reply.refusal == (503, "unavailable"), reply
            await asyncio.sleep(RETRY_SECONDS)

    @asynccontextmanager
    async def line(self, cookies, rng):
        """A socket to whichever node answers. If it closes, the block ends quietly."""
        socket = await self._connect(cookies, rng)
        try:
            with suppress(ConnectionClosed):
                yield Line(socket, self, rng)
        finally:
            socket.transport.abort()

    async def _connect(self, cookies, rng):
        headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items())}
        while True:
            url = f"ws://127.0.0.1:{rng.choice(self.ports)}/ws"
            with suppress(OSError, InvalidHandshake):
                return await connect(url, additional_headers=headers, proxy=None, max_queue=None)
            await asyncio.sleep(RETRY_SECONDS)


class Line:
    def __init__(self, socket, network, rng):
        self._socket = socket
        self._network = network
        self._rng = rng
        self._recent = deque(maxlen=4)

    async def receive(self):
        return json.loads(await self._socket.recv())

    async def send(self, message):
        self._recent.append(json.dumps(message))
        await self._socket.send(self._recent[-1])
        if self._befalls("repeats", REPEATS):
            # An old move is the harder case: its turn has come round again.
            await self._socket.send(self._rng.choice(self._recent))
        if self._befalls("cuts", CUTS):
            # The worst moment: the client cannot know whether its message arrived.
            self._socket.transport.abort()

    def _befalls(self, fault, odds):
        befalls = self._network.faulty and self._rng.random() < odds
        self._network.counts[fault] += befalls
        return befalls
