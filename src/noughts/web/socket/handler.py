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
        if service.node.draining or (transport := request.transport) is None:
            raise Refused(Refusal.UNAVAILABLE)
        outbox = Outbox(transport, self._scheduler)
        session = Session(service, outbox, caller)
        socket = WebSocket(transport, outbox, partial(self._serve, request, caller, session))
        self._limit.add(caller.address)
        try:
            await socket.prepare(request)
        except BaseException:
            self._limit.remove(caller.address)
            raise
        socket.headers.clear()  # They have been sent, and take over 500 bytes a socket.
        return socket

    async def close_all(self, _: web.Application) -> None:
        for socket in self._open:
            socket.close_soon(WSCloseCode.SERVICE_RESTART)

    async def _serve(
        self, request: web.Request, caller: Caller, session: Session, socket: WebSocket
    ) -> None:
        sign_ins, connection = request.app[CONTEXT].service.sign_ins, connection_of(request)
        connection.become_socket()
        self._open.add(socket)
        sign_ins.add_callback(caller, socket.close_signed_out)
        try:
            await socket.run(session)
        finally:
            sign_ins.remove_callback(caller, socket.close_signed_out)
            self._open.discard(socket)
            connection.restart_timeout()  # or a stalled client could hold up the close for ever
            try:
                await asyncio.gather(socket.finish(), session.detach())
            finally:
                self._limit.remove(caller.address)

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
