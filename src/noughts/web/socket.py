"""The socket's life: handshake, frames in, and close."""

import asyncio
import logging

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from noughts import metrics
from noughts.protocol import inbound
from noughts.refusals import Refusal, Refused
from noughts.service.caller import Caller
from noughts.service.client import Client
from noughts.service.limits import Bucket
from noughts.web import identity
from noughts.web.admission import Admission
from noughts.web.connections import connection_of
from noughts.web.context import CONTEXT
from noughts.web.outbox import Outbox
from noughts.web.waiting import Waiting

log = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 4096
HEARTBEAT_SECONDS = 15
"""A quiet socket is pinged after this long, and has half as long again to answer. Browsers
answer without running a script, so a background tab's slow timers do not matter."""
FIRST_MESSAGE_SECONDS = 30
"""After its first message a socket may idle for as long as it answers pings."""
CLOSE_SECONDS = 2
SIGNED_OUT = 4001

MESSAGE_BURST, MESSAGES_A_SECOND = 120, 30
FLOOD_BURST, FLOOD_A_SECOND = 100, 1
"""How many `rate-limited` errors a socket may earn before it is closed."""


class Sockets:
    def __init__(self, admission: Admission) -> None:
        self._admission = admission
        self._open: set[web.WebSocketResponse] = set()
        self._mute = Waiting(self._close_mute)
        self._closing: set[asyncio.Task[bool]] = set()
        metrics.SOCKETS.set_function(self._open.__len__)

    async def handle(self, request: web.Request) -> web.StreamResponse:
        context = request.app[CONTEXT]
        context.site.check_origin(request)
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS,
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

    async def _serve(
        self, request: web.Request, socket: web.WebSocketResponse, caller: Caller
    ) -> None:
        service, transport = request.app[CONTEXT].service, request.transport
        if service.node.draining or transport is None:
            raise Refused(Refusal.UNAVAILABLE)
        await socket.prepare(request)
        connection_of(request).become_socket()

        client = Client(service, Outbox(socket, transport), caller)
        self._open.add(socket)
        self._mute.allow(socket, FIRST_MESSAGE_SECONDS)
        try:
            with service.sign_ins.tie(caller, lambda: self._close(socket, SIGNED_OUT)):
                # In a task of its own, a message does not wake all of aiohttp's frames above us.
                limited = service.limits.enabled
                await asyncio.create_task(_converse(socket, client, self._mute, limited=limited))
        finally:
            self._open.discard(socket)
            self._mute.excuse(socket)
            if transport.get_write_buffer_size():
                transport.abort()  # A plain close would wait for a stalled peer for ever.
            await client.detach()

    async def close_all(self, _: web.Application) -> None:
        for socket in self._open:
            self._close(socket, WSCloseCode.SERVICE_RESTART)
        await asyncio.gather(*self._closing)

    def _close_mute(self, socket: web.WebSocketResponse) -> None:
        reason = f"No message came within {FIRST_MESSAGE_SECONDS} seconds."
        self._close(socket, WSCloseCode.POLICY_VIOLATION, reason)

    def _close(self, socket: web.WebSocketResponse, code: int, reason: str = "") -> None:
        task = asyncio.create_task(socket.close(code=code, message=reason.encode(), drain=False))
        self._closing.add(task)
        task.add_done_callback(self._closing.discard)


async def _converse(
    socket: web.WebSocketResponse,
    client: Client,
    mute: Waiting[web.WebSocketResponse],
    *,
    limited: bool,
) -> None:
    allowance = Bucket(MESSAGE_BURST, MESSAGES_A_SECOND)
    patience = Bucket(FLOOD_BURST, FLOOD_A_SECOND)
    async for frame in socket:
        mute.excuse(socket)
        if frame.type is WSMsgType.ERROR:
            return  # aiohttp has closed the socket, with 1007 or 1009 where those apply.
        try:
            if not limited or allowance.take():
                await client.handle(_parse(frame))
            elif patience.take():
                raise Refused(Refusal.RATE_LIMITED)
            else:
                await socket.close(code=WSCloseCode.POLICY_VIOLATION, drain=False)
        except Refused as refused:
            client.refuse(refused)
        except Exception:
            # Our bug must not cost the player their socket, and with it the round.
            log.exception("A message could not be handled")
            client.refuse(Refused(Refusal.UNAVAILABLE))


def _parse(frame: WSMessage) -> inbound.Message:
    if frame.type is not WSMsgType.TEXT:
        raise Refused(Refusal.BAD_MESSAGE, "Send JSON in a text frame, not a binary one.")
    return inbound.parse(frame.data)
