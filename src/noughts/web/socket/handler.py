"""The route `/ws`: accepting a WebSocket, giving it a session, and cleaning up after it."""

import asyncio
from functools import partial

from aiohttp import WSCloseCode, web

from noughts import metrics
from noughts.refusals import Refusal, Refused
from noughts.service.caller import Caller
from noughts.service.session import Session
from noughts.web import admission, identity
from noughts.web.context import CONTEXT
from noughts.web.http.connections import connection_of
from noughts.web.socket import liveness
from noughts.web.socket.outbox import Outbox, WriteScheduler
from noughts.web.socket.socket_limit import SocketLimit
from noughts.web.socket.websocket import WebSocket

SIGNED_OUT = 4001
"""The close code for a socket whose sign-in has ended."""


class Sockets:
    """The open sockets of this node."""

    def __init__(self, limit: SocketLimit) -> None:
        self._limit = limit
        self._scheduler = WriteScheduler()
        self._open = set[WebSocket]()
        metrics.SOCKETS.set_function(self._open.__len__)
        self._tick()

    async def handle(self, request: web.Request) -> web.StreamResponse:
        context = request.app[CONTEXT]
        context.proxies.check_origin(request)
        _check_upgrade(request)
        service = context.service
        caller = identity.caller_of(request)._replace(admitted=admission.is_admitted(request))
        caller = await service.sign_ins.with_live_sign_in(caller)
        with self._limit.admit(caller.address):
            if service.node.draining or request.transport is None:
                raise Refused(Refusal.UNAVAILABLE)
            return await self._serve(request, request.transport, caller)

    async def close_all(self, _: web.Application) -> None:
        for socket in self._open:
            socket.close_soon(WSCloseCode.SERVICE_RESTART)

    async def _serve(
        self, request: web.Request, transport: asyncio.Transport, caller: Caller
    ) -> WebSocket:
        service, connection = request.app[CONTEXT].service, connection_of(request)
        outbox = Outbox(transport, self._scheduler)
        socket, session = WebSocket(transport, outbox), Session(service, outbox, caller)
        await socket.prepare(request)
        connection.become_socket()
        self._open.add(socket)
        try:
            with service.sign_ins.on_sign_out(caller, partial(socket.close_soon, SIGNED_OUT)):
                # In a task of its own, or each message would resume all of aiohttp's handlers too.
                await asyncio.create_task(socket.run(session))
        finally:
            self._open.discard(socket)
            connection.restart_timeout()  # or a stalled client could hold up the close for ever
            await asyncio.gather(socket.finish(), session.detach())
        return socket

    def _tick(self) -> None:
        asyncio.get_running_loop().call_later(liveness.TICK_SECONDS, self._tick)
        for socket in self._open:
            socket.tick()


def _check_upgrade(request: web.Request) -> None:
    if web.WebSocketResponse(compress=False).can_prepare(request):
        return
    if "Sec-WebSocket-Key" in request.headers:
        request.app[CONTEXT].proxies.log_advice(
            "A socket arrived without its upgrade. Have the proxy use HTTP/1.1, and pass "
            "the Upgrade and Connection headers on."
        )
    raise Refused(Refusal.WEBSOCKET_REQUIRED)
