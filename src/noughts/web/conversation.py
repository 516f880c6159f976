"""One open socket: its frames in, its silences, and its close."""

import asyncio
import logging

from aiohttp import WSCloseCode, WSMsgType, web

from noughts.protocol import inbound
from noughts.refusals import Refusal, Refused
from noughts.service.client import Client
from noughts.service.limits import Bucket
from noughts.web.outbox import Outbox

log = logging.getLogger(__name__)

# Silence is counted in ticks, so that time for which the server was suspended is nobody's.
TICK_SECONDS = 2.5
PING_TICKS, DROP_TICKS = 6, 9
"""Browsers answer a ping without running a script, so a background tab's slow timers are no
matter. After its first message a socket may idle for as long as it answers."""
FIRST_MESSAGE_TICKS = 12

MESSAGE_BURST, MESSAGES_A_SECOND = 120, 30
FLOOD_BURST, FLOOD_A_SECOND = 100, 1
"""How many `rate-limited` errors a socket may earn before it is closed."""

_TEXT = WSMsgType.TEXT
_ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR)


class Conversation:
    __slots__ = ("_client", "_closing", "_mute_ticks", "_outbox", "_quiet_ticks", "_socket")

    def __init__(self, socket: web.WebSocketResponse, outbox: Outbox, client: Client) -> None:
        self._socket = socket
        self._outbox = outbox
        self._client = client
        self._quiet_ticks = 0
        self._mute_ticks: int | None = 0
        """None once it has sent a message."""
        self._closing: asyncio.Task[bool] | None = None

    async def run(self, *, limited: bool) -> None:
        """Handle each message in turn, until the socket closes."""
        allowance = Bucket(MESSAGE_BURST, MESSAGES_A_SECOND)
        patience = Bucket(FLOOD_BURST, FLOOD_A_SECOND)
        while True:
            kind, data, _ = await self._socket.receive()
            self._quiet_ticks = 0
            if kind is not _TEXT and kind in _ENDINGS:
                break  # aiohttp has sent any close, with 1007 or 1009 where those apply.
            try:
                if limited and not allowance.take():
                    if patience.take():
                        raise Refused(Refusal.RATE_LIMITED)
                    await self.close(WSCloseCode.POLICY_VIOLATION)
                elif kind is _TEXT:
                    self._mute_ticks = None
                    await self._client.handle(inbound.parse(data))
                elif kind is WSMsgType.PING:
                    self._outbox.pong(data)
                elif kind is WSMsgType.BINARY:
                    raise Refused(
                        Refusal.BAD_MESSAGE, "Send JSON in a text frame, not a binary one."
                    )
            except Refused as refused:
                self._client.refuse(refused)
            except Exception:
                # Our bug must not cost the player their socket, and with it the round.
                log.exception("A message could not be handled")
                self._client.refuse(Refused(Refusal.UNAVAILABLE))
        if self._closing:
            await self._closing

    def tick(self) -> None:
        self._quiet_ticks += 1
        if self._quiet_ticks == PING_TICKS:
            self._outbox.ping()
        elif self._quiet_ticks > DROP_TICKS:
            self._outbox.drop()
        if self._mute_ticks is not None:
            self._mute_ticks += 1
            if self._mute_ticks > FIRST_MESSAGE_TICKS:
                reason = f"No message came within {FIRST_MESSAGE_TICKS * TICK_SECONDS:.0f} seconds."
                self.close(WSCloseCode.POLICY_VIOLATION, reason)

    def close(self, code: int, reason: str = "") -> asyncio.Task[bool]:
        if self._closing is None:
            closing = self._socket.close(code=code, message=reason.encode(), drain=False)
            self._closing = asyncio.create_task(closing)
        return self._closing
