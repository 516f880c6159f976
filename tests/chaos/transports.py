"""The two ways to carry messages: a WebSocket, and long polling over HTTP."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from typing import NamedTuple

import aiohttp
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.chaos.evidence import PollingLog

RETRY_SECONDS = 0.1
LOST_REPLIES, DETOURS = 0.05, 0.1
"""The probability that a polling request is made again, and that it goes to any node."""


class LineClosedError(Exception):
    """The connection has ended."""


class Reply(NamedTuple):
    status: int
    json: dict


async def request(session, port, method, path, body=None, cookies=None, key=None):
    """One HTTP request to the API. Any cookies that it sets are put into `cookies`."""
    headers = _cookie_header(cookies) | ({"Authorization": f"Bearer {key}"} if key else {})
    url = f"http://127.0.0.1:{port}/api{path}"
    async with session.request(method, url, json=body, headers=headers) as response:
        if cookies is not None:
            cookies |= {name: morsel.value for name, morsel in response.cookies.items()}
        return Reply(response.status, await response.json())


def _cookie_header(cookies):
    pairs = "; ".join(f"{name}={value}" for name, value in (cookies or {}).items())
    return {"Cookie": pairs} if pairs else {}


class WebSocket:
    def __init__(self, _network, _rng):
        self._socket = None

    async def open(self, port, cookies):
        """Whether the node answered."""
        url, headers = f"ws://127.0.0.1:{port}/ws", _cookie_header(cookies)
        with suppress(OSError, InvalidHandshake):
            self._socket = await connect(
                url, additional_headers=headers, proxy=None, max_queue=None
            )
        return self._socket is not None

    async def send(self, message):
        try:
            await self._socket.send(json.dumps(message))
        except ConnectionClosed:
            raise LineClosedError from None

    async def receive(self):
        try:
            return json.loads(await self._socket.recv())
        except ConnectionClosed:
            raise LineClosedError from None

    async def close(self):
        self._socket.transport.abort()


class Polling:
    """A polling connection. Most of its requests go to the node that opened it."""

    def __init__(self, network, rng):
        self._network = network
        self._rng = rng
        self._port = self._key = None
        self._sent = self._received = 0
        self._unread = deque()
        self._has_ended = False
        self._log = PollingLog()

    async def open(self, port, cookies):
        """Whether the node answered."""
        with suppress(aiohttp.ClientError):
            reply = await request(self._network.session, port, "POST", "/connection", None, cookies)
            if reply.status == 201:
                self._port, self._key = port, reply.json["key"]
                self._network.polling_logs.append(self._log)
        return self._key is not None

    async def send(self, message):
        await self._post_message(message, times=1)
        if self._network.befalls("repeated polling sends", LOST_REPLIES, self._rng):
            # Each handling of a ping is answered, so a second would show.
            await self._post_message({"type": "ping"}, times=2)

    async def receive(self):
        while not self._unread:
            if self._has_ended:
                raise LineClosedError
            reply = await self._post("receive", {"received": self._received})
            digests = [(message["type"], hash(str(message))) for message in reply["messages"]]
            self._log.replies.append((self._received, digests, reply["received"]))
            if not self._network.befalls("lost polling replies", LOST_REPLIES, self._rng):
                self._unread += reply["messages"]
                self._received, self._has_ended = reply["received"], bool(reply["closeCode"])
        return self._unread.popleft()

    async def close(self):
        # A node that has restarted passes this on to its former self, and waits for the answer.
        with suppress(aiohttp.ClientError, TimeoutError):
            async with asyncio.timeout(1):
                await self._request(self._port, "DELETE", "/connection")

    async def _post_message(self, message, times):
        self._sent += 1
        self._log.pings += message["type"] == "ping"
        for _ in range(times):
            await self._post("send", {"number": self._sent, "message": message})

    async def _post(self, route, body):
        while True:
            is_detour = self._rng.random() < DETOURS
            port = self._rng.choice(self._network.ports) if is_detour else self._port
            try:
                reply = await self._request(port, "POST", f"/connection/{route}", body)
            except aiohttp.ClientError:
                if port == self._port:
                    raise LineClosedError from None
                continue
            if reply.status == 200:
                return reply.json
            if reply.status == 401:
                raise LineClosedError
            assert reply.status == 503, reply
            await asyncio.sleep(RETRY_SECONDS)

    async def _request(self, port, method, path, body=None):
        return await request(self._network.session, port, method, path, body, key=self._key)
