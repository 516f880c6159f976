"""The two transports of the socket's messages: a WebSocket, and long polling."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from contextlib import suppress

import aiohttp

from noughts.bot import Json, RefusedError
from noughts.bot.output import warn
from noughts.bot.server import NETWORK_ERRORS, AwayError, Server
from noughts.service.limits.rates import Bucket

MESSAGE_BURST, MESSAGES_A_SECOND = 100, 25
"""A little under the server's limit, since a network may deliver messages in bunches."""
OPEN_SECONDS = 4
CLOSE_SECONDS = 1
HEARTBEAT_SECONDS = 10
MAX_SOCKET_FAILURES = 2
"""One failure may be a server that was just starting. After this many, only polling is tried."""


class Connection(ABC):
    """An open connection. `send` and `receive` raise `AwayError` once it is lost."""

    def __init__(self) -> None:
        self._allowance = Bucket(MESSAGE_BURST, MESSAGES_A_SECOND)

    async def send(self, kind: str, **fields: object) -> None:
        """Send a message, as soon as the rate limit allows."""
        while not self._allowance.take():  # noqa: ASYNC110
            await asyncio.sleep(1 / MESSAGES_A_SECOND)
        await self._send({"type": kind, **fields})

    async def close(self) -> None:
        """Go offline, without waiting long for a server that may have gone."""
        with suppress(AwayError, *NETWORK_ERRORS):
            async with asyncio.timeout(CLOSE_SECONDS):
                await self._close()

    @abstractmethod
    async def receive(self) -> Json:
        """The server's next message."""

    @abstractmethod
    async def _send(self, message: Json) -> None: ...

    @abstractmethod
    async def _close(self) -> None: ...


async def connect(server: Server) -> Connection:
    """A WebSocket if one works, and otherwise a polling connection. Raises `AwayError`."""
    if server.socket_failures < MAX_SOCKET_FAILURES:
        with suppress(AwayError, *NETWORK_ERRORS):
            socket = await _open_socket(server)
            server.socket_failures = 0
            return socket
    opened = await server.request_once("POST", "api/connection")
    if not server.socket_failures:
        warn("A WebSocket did not open, so the bot is using long polling.")
    server.socket_failures += 1
    return _Polling(server, opened["key"])


async def _open_socket(server: Server) -> Connection:
    """A socket that has answered a ping, since some proxies open one and then pass nothing."""
    socket = None
    try:
        async with asyncio.timeout(OPEN_SECONDS):
            opened = await server.http.ws_connect(server.url / "ws", heartbeat=HEARTBEAT_SECONDS)
            socket = _Socket(opened)
            await socket.send("ping")
            await socket.receive()
            return socket
    except BaseException:
        if socket:
            await socket.close()
        raise


class _Socket(Connection):
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        super().__init__()
        self._socket = socket

    async def receive(self) -> Json:
        frame = await self._socket.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise AwayError("the connection closed")
        message: Json = frame.json()
        return message

    async def _send(self, message: Json) -> None:
        try:
            await self._socket.send_json(message)
        except NETWORK_ERRORS:
            raise AwayError("the connection closed") from None

    async def _close(self) -> None:
        await self._socket.close()


class _Polling(Connection):
    """A polling connection. Any failed request ends it, as joining again repairs everything."""

    def __init__(self, server: Server, key: str) -> None:
        super().__init__()
        self._server = server
        self._key = key
        self._sent = self._received = 0
        self._inbox = deque[Json]()
        """The messages of one reply that have not been taken yet."""

    async def receive(self) -> Json:
        while not self._inbox:
            reply = await self._request("POST", "/receive", {"received": self._received})
            self._received = reply["received"]
            self._inbox.extend(reply["messages"])
            if reply["closeCode"] and not self._inbox:
                raise AwayError("the connection closed")
        return self._inbox.popleft()

    async def _send(self, message: Json) -> None:
        self._sent += 1
        await self._request("POST", "/send", {"number": self._sent, "message": message})

    async def _close(self) -> None:
        await self._request("DELETE", "", None)

    async def _request(self, method: str, tail: str, body: Json | None) -> Json:
        try:
            return await self._server.request_once(method, f"api/connection{tail}", body, self._key)
        except RefusedError:
            raise AwayError("the connection closed") from None
