"""The way to the servers: any node will do, and connections are cut and repeat themselves."""

import asyncio
from collections import Counter, deque
from contextlib import asynccontextmanager, suppress

import aiohttp

from tests.chaos.transports import RETRY_SECONDS, LineClosedError, Polling, WebSocket, request

CUTS, REPEATS = 0.01, 0.03
"""The probability of each, for every message that a client sends."""
SENT_ONCE = {"undo", "leave", "ping"}
"""A second of these is a new request, so they are never repeated."""


class Network:
    """Make it inside the event loop, and `close` it at the end."""

    def __init__(self, ports, rng, polling_logs):
        self.ports = ports
        self.polling_logs = polling_logs
        self.faulty = True
        self.counts = Counter()
        self.session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )
        self._rng = rng

    async def close(self):
        await self.session.close()

    async def ask(self, method, path, body=None, cookies=None, key=None):
        """Ask until a node answers. A request whose answer was lost may have taken effect."""
        while True:
            port = self._rng.choice(self.ports)
            with suppress(aiohttp.ClientError):
                reply = await request(self.session, port, method, path, body, cookies, key)
                if reply.status != 503:
                    return reply
                assert reply.json["code"] == "unavailable", reply
            await asyncio.sleep(RETRY_SECONDS)

    async def expect(self, status, *arguments, **options):
        """The body of the answer to `ask`, which must have this status."""
        reply = await self.ask(*arguments, **options)
        assert reply.status == status, (arguments, reply)
        return reply.json

    @asynccontextmanager
    async def line(self, cookies, rng, *, polls=False):
        """A connection to whichever node answers. If it closes, the block ends quietly."""
        transport = (Polling if polls else WebSocket)(self, rng)
        while not await transport.open(rng.choice(self.ports), cookies):  # noqa: ASYNC110
            await asyncio.sleep(RETRY_SECONDS)
        try:
            with suppress(LineClosedError):
                yield Line(transport, self, rng)
        finally:
            await transport.close()

    def befalls(self, fault, odds, rng):
        """Whether a fault of the network happens now."""
        befalls = self.faulty and rng.random() < odds
        self.counts[fault] += befalls
        return befalls


class Line:
    """A connection over either transport, with the faults that befall messages."""

    def __init__(self, transport, network, rng):
        self.receive = transport.receive
        self._transport = transport
        self._network = network
        self._rng = rng
        self._recent = deque(maxlen=4)

    async def send(self, message):
        await self._transport.send(message)
        if message["type"] not in SENT_ONCE:
            self._recent.append(message)
            if self._network.befalls("repeats", REPEATS, self._rng):
                # An old move is the harder case: its turn has come round again.
                await self._transport.send(self._rng.choice(self._recent))
        if self._network.befalls("cuts", CUTS, self._rng):
            # The worst moment: the client cannot know what became of its message.
            raise LineClosedError
