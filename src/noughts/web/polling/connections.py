"""This node's polling connections, and the way to those of other nodes.

A connection lives on the node that opened it, whose id begins its key. A balancer may send a
request to any node, which then passes it on.
"""

import asyncio
from functools import partial

import msgspec
from aiohttp import WSCloseCode, web
from msgspec import Raw, Struct

from noughts import metrics
from noughts.protocol.outbound import encode
from noughts.protocol.replies import Ok
from noughts.refusals import Refusal, Refused
from noughts.service.caller import Caller
from noughts.service.identifiers import new_key
from noughts.service.service import Service
from noughts.web.polling import outbox
from noughts.web.polling.connection import PollingConnection
from noughts.web.socket import liveness
from noughts.web.socket.socket_limit import SocketLimit
from noughts.web.socket.websocket import SIGNED_OUT

PEER_SECONDS = 5.0
"""How long another node has to answer, on top of any wait for messages."""


class SendRequest(Struct, tag=True):
    """Handle a client's message."""

    key: str
    number: int
    text: str


class ReceiveRequest(Struct, tag=True):
    """Wait for the messages after the first so many."""

    key: str
    received: int


class CloseRequest(Struct, tag=True):
    """End the connection."""

    key: str


Request = SendRequest | ReceiveRequest | CloseRequest

_REQUESTS = msgspec.json.Decoder(Request)


class PollingConnections:
    """Opens connections, and takes each request to the connection that its key names."""

    def __init__(self, service: Service, limit: SocketLimit) -> None:
        self._service = service
        self._limit = limit
        self._connections: dict[str, PollingConnection] = {}
        self._running = set[asyncio.Task[None]]()
        service.peer_requests.handler = lambda body: self._answer(_REQUESTS.decode(body))
        metrics.POLLING_CONNECTIONS.set_function(self._running.__len__)
        self._tick()

    async def open(self, caller: Caller) -> str:
        """Open a connection, which counts as a socket, and return its key."""
        node, sign_ins = self._service.node, self._service.sign_ins
        caller = await sign_ins.with_live_sign_in(caller)
        if node.draining:
            raise Refused(Refusal.UNAVAILABLE)
        connection = PollingConnection(self._service, caller)
        signed_out = partial(connection.close, SIGNED_OUT)
        self._limit.add(caller.address)
        sign_ins.add_callback(caller, signed_out)
        task = asyncio.create_task(connection.run())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(lambda _: self._limit.remove(caller.address))
        task.add_done_callback(lambda _: sign_ins.remove_callback(caller, signed_out))

        key = node.id + new_key()[len(node.id) :]
        self._connections[key] = connection
        return key

    async def handle(self, request: Request) -> Raw:
        """The reply to a request, from whichever node has its connection."""
        owner = request.key.partition("-")[0]
        if owner == self._service.node.id:
            return Raw(await self._answer(request))
        seconds = PEER_SECONDS + outbox.WAIT_SECONDS * isinstance(request, ReceiveRequest)
        reply = await self._service.peer_requests.ask(owner, encode(request), seconds)
        if reply is None:
            raise Refused(Refusal.NO_SUCH_CONNECTION)
        return reply

    async def close_all(self, _: web.Application) -> None:
        for connection in self._connections.values():
            connection.close(WSCloseCode.SERVICE_RESTART)
        await asyncio.gather(*self._running)

    async def _answer(self, request: Request) -> bytes:
        if (connection := self._connections.get(request.key)) is None:
            raise Refused(Refusal.NO_SUCH_CONNECTION)
        match request:
            case ReceiveRequest():
                return encode(await connection.receive(request.received))
            case SendRequest():
                await connection.send(request.number, request.text)
            case CloseRequest():
                self._connections.pop(request.key).close(WSCloseCode.OK)
        return encode(Ok(True))

    def _tick(self) -> None:
        asyncio.get_running_loop().call_later(liveness.TICK_SECONDS, self._tick)
        self._connections = {key: one for key, one in self._connections.items() if one.tick()}


POLLING = web.AppKey("polling", PollingConnections)
