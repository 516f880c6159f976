"""The handshake, and the sockets that are open."""

import asyncio
from functools import partial

from aiohttp import WSCloseCode, web

from noughts import metrics
from noughts.refusals import Refusal, Refused
from noughts.service.caller import Caller
from noughts.service.client import Client
from noughts.web import identity
from noughts.web.admission import Admission
from noughts.web.connections import connection_of
from noughts.web.context import CONTEXT
from noughts.web.conversation import TICK_SECONDS, Conversation
from noughts.web.outbox import Courier, Outbox

MAX_MESSAGE_BYTES = 4096
CLOSE_SECONDS = 2
SIGNED_OUT = 4001


class _Socket(web.WebSocketResponse):
    outbox: Outbox | None = None

    async def close(
        self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = True
    ) -> bool:
        """Whoever closes it, aiohttp included, what was sent before goes out first."""
        if outbox := self.outbox:
            self.outbox = None
            outbox.close()
        return await super().close(code=code, message=message, drain=drain)


class Sockets:
    def __init__(self, admission: Admission) -> None:
        self._admission = admission
        self._courier = Courier()
        self._open = set[Conversation]()
        metrics.SOCKETS.set_function(self._open.__len__)
        self._tick()

    async def handle(self, request: web.Request) -> web.StreamResponse:
        context = request.app[CONTEXT]
        context.site.check_origin(request)
        socket = _Socket(
            autoping=False,  # aiohttp's heartbeat resets a timer for every message.
            timeout=CLOSE_SECONDS,
            max_msg_size=MAX_MESSAGE_BYTES + 1,  # aiohttp's bound is exclusive
            compress=False,  # It would cost about 100 KiB a socket.
        )
        if not socket.can_prepare(request):
            if "Sec-WebSocket-Key" in request.headers:
                context.site.advise(
                    "A socket arrived without its upgrade. Have the proxy use HTTP/1.1, and pass "
                    "the Upgrade and Connection headers on."
                )
            raise Refused(Refusal.BAD_REQUEST, "This route takes a WebSocket.")
        service, caller = context.service, identity.caller_of(request)
        if caller.sign_in and not (await service.sign_ins.identify(caller)).account:
            caller = caller._replace(sign_in=None)  # It has ended, and they are a guest again.
        self._admission.admit(caller.address)
        try:
            await self._serve(request, socket, caller)
        finally:
            self._admission.release(caller.address)
        return socket

    async def _serve(self, request: web.Request, socket: _Socket, caller: Caller) -> None:
        service, transport = request.app[CONTEXT].service, request.transport
        if service.node.draining or transport is None:
            raise Refused(Refusal.UNAVAILABLE)
        await socket.prepare(request)
        connection_of(request).become_socket()

        outbox = socket.outbox = Outbox(transport, self._courier)
        client = Client(service, outbox, caller)
        conversation = Conversation(socket, outbox, client)
        self._open.add(conversation)
        try:
            with service.sign_ins.tie(caller, partial(conversation.close, SIGNED_OUT)):
                # In a task of its own, a message does not wake all of aiohttp's frames above us.
                await asyncio.create_task(conversation.run(limited=service.limits.enabled))
        finally:
            self._open.discard(conversation)
            if transport.get_write_buffer_size():
                transport.abort()  # A plain close would wait for a stalled peer for ever.
            await client.detach()

    async def close_all(self, _: web.Application) -> None:
        await asyncio.gather(*(one.close(WSCloseCode.SERVICE_RESTART) for one in self._open))

    def _tick(self) -> None:
        asyncio.get_running_loop().call_later(TICK_SECONDS, self._tick)
        for conversation in self._open:
            conversation.tick()
