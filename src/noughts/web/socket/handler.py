"""The handshake, and the sockets that are open."""

import asyncio
from base64 import b64encode
from functools import partial
from hashlib import sha1

from aiohttp import WSCloseCode, web

from noughts import metrics
from noughts.refusals import Refusal, Refused
from noughts.service.caller import Caller
from noughts.service.session import Session
from noughts.web import identity
from noughts.web.context import CONTEXT
from noughts.web.conversation import TICK_SECONDS, Conversation
from noughts.web.http.connections import connection_of
from noughts.web.socket.outbox import Courier, Outbox
from noughts.web.socket.socket_limit import SocketLimit

CLOSE_SECONDS = 1
SIGNED_OUT = 4001

_ACCEPT_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
"""RFC 6455, section 4.2.2."""


class Sockets:
    def __init__(self, admission: SocketLimit) -> None:
        self._admission = admission
        self._courier = Courier()
        self._open = set[Conversation]()
        metrics.SOCKETS.set_function(self._open.__len__)
        self._tick()

    async def handle(self, request: web.Request) -> web.StreamResponse:
        context = request.app[CONTEXT]
        context.site.check_origin(request)
        acceptance = _acceptance(request)
        service, caller = context.service, identity.caller_of(request)
        if caller.sign_in and not (await service.sign_ins.identify(caller)).account:
            caller = caller._replace(sign_in=None)  # It has ended, and they are a guest again.
        self._admission.admit(caller.address)
        try:
            if service.node.draining or request.transport is None:
                raise Refused(Refusal.UNAVAILABLE)
            await acceptance.prepare(request)
            if transport := request.transport:
                await self._serve(request, transport, caller)
        finally:
            self._admission.release(caller.address)
        return acceptance

    async def close_all(self, _: web.Application) -> None:
        for conversation in self._open:
            conversation.close(WSCloseCode.SERVICE_RESTART)

    async def _serve(self, request: web.Request, wire: asyncio.Transport, caller: Caller) -> None:
        service, connection = request.app[CONTEXT].service, connection_of(request)
        outbox = Outbox(wire, self._courier)
        client = Session(service, outbox, caller)
        conversation = Conversation(
            wire, outbox, client, connection.connection_lost, limited=service.limits.enabled
        )
        self._open.add(conversation)
        try:
            with service.sign_ins.on_sign_out(caller, partial(conversation.close, SIGNED_OUT)):
                connection.hand_over_to(conversation)
                await conversation.over
        finally:
            self._open.discard(conversation)
            conversation.close(WSCloseCode.OK)
            try:
                await client.detach()
                await asyncio.wait([conversation.gone], timeout=CLOSE_SECONDS)
            finally:
                wire.abort()  # A plain close would wait for a stalled peer for ever.

    def _tick(self) -> None:
        asyncio.get_running_loop().call_later(TICK_SECONDS, self._tick)
        for conversation in self._open:
            conversation.tick()


def _acceptance(request: web.Request) -> web.StreamResponse:
    """It agrees to no extension: compression would cost about 100 KiB a socket."""
    key = request.headers.get("Sec-WebSocket-Key")
    if not web.WebSocketResponse(compress=False).can_prepare(request):
        if key is not None:
            request.app[CONTEXT].site.advise(
                "A socket arrived without its upgrade. Have the proxy use HTTP/1.1, and pass "
                "the Upgrade and Connection headers on."
            )
        raise Refused(Refusal.WEBSOCKET_REQUIRED)
    proof = b64encode(sha1(f"{key}{_ACCEPT_SUFFIX}".encode(), usedforsecurity=False).digest())
    headers = {
        "Upgrade": "websocket",
        "Connection": "upgrade",
        "Sec-WebSocket-Accept": proof.decode(),
    }
    response = web.StreamResponse(status=101, headers=headers)
    response.force_close()
    return response
