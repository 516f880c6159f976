"""One open socket: its messages in turn, its silences, and its close."""

import asyncio
import logging
from collections.abc import Callable

from aiohttp import WSCloseCode

from noughts.protocol import inbound
from noughts.refusals import Refusal, Refused
from noughts.service.limits.rates import Bucket
from noughts.service.session import Session
from noughts.web import frames
from noughts.web.socket.outbox import Outbox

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
MAX_UNREAD_BYTES = 16 * 1024
"""With more than this waiting its turn, the rest is left with the kernel."""


class Conversation(asyncio.Protocol):
    """The event loop calls this with each read. It has no task, so a move wakes none."""

    __slots__ = (
        "_allowance",
        "_client",
        "_has_hung_up",
        "_is_busy",
        "_is_closed",
        "_is_paused",
        "_mute_ticks",
        "_on_lost",
        "_outbox",
        "_patience",
        "_quiet_ticks",
        "_reader",
        "_transport",
        "gone",
        "over",
    )

    def __init__(
        self,
        transport: asyncio.Transport,
        outbox: Outbox,
        client: Session,
        on_lost: Callable[[Exception | None], None],
        *,
        limited: bool,
    ) -> None:
        self._transport = transport
        self._outbox = outbox
        self._client = client
        self._on_lost = on_lost
        self._reader = frames.Reader()
        self._allowance = Bucket(MESSAGE_BURST, MESSAGES_A_SECOND) if limited else None
        self._patience = Bucket(FLOOD_BURST, FLOOD_A_SECOND)
        self._is_busy = self._is_paused = self._has_hung_up = self._is_closed = False
        self._quiet_ticks = 0
        self._mute_ticks: int | None = 0
        """None once it has sent a message."""
        self.over = asyncio.Future[None]()
        """The last message has been answered."""
        self.gone = asyncio.Future[None]()
        """The connection has ended."""

    def data_received(self, data: bytes) -> None:
        if self._is_closed:
            return
        if self._reader.feed(data) > MAX_UNREAD_BYTES:
            self._is_paused = True
            self._transport.pause_reading()
        self._read_on()

    def eof_received(self) -> bool:
        """What came before it is still handled. Returns whether to keep the transport open."""
        self._has_hung_up = True
        self._read_on()
        return not self._is_closed

    def connection_lost(self, exc: Exception | None) -> None:
        self._on_lost(exc)
        self.gone.set_result(None)
        self.eof_received()

    def tick(self) -> None:
        self._quiet_ticks += 1
        if self._quiet_ticks == PING_TICKS:
            self._outbox.send(b"", urgent=False, opcode=frames.PING)
        elif self._quiet_ticks > DROP_TICKS:
            self._transport.abort()
        if self._mute_ticks is not None:
            self._mute_ticks += 1
            if self._mute_ticks > FIRST_MESSAGE_TICKS:
                reason = f"No message came within {FIRST_MESSAGE_TICKS * TICK_SECONDS:.0f} seconds."
                self.close(WSCloseCode.POLICY_VIOLATION, reason)

    def close(self, code: int, reason: str = "") -> None:
        """A message that has been begun is finished. Any others are thrown away."""
        if not self._is_closed:
            self._is_closed = True
            self._outbox.close(code, reason)
            # Hanging up with bytes unread sends a reset, which can overtake the close frame.
            if self._has_hung_up:
                self._transport.close()
            self._read_on()

    def _read_on(self) -> None:
        """Take each message that has come, until one has to wait for its answer."""
        while not self._is_busy:
            try:
                message = None if self._is_closed else self._reader.next()
                if message is None:
                    break
                self._take(*message)
            except frames.BrokenStreamError as broken:
                self.close(broken.code, broken.reason)
            except Exception as error:
                self._is_busy = False
                self._refuse(error)
        if self._is_busy:
            return
        if self._is_paused:
            self._is_paused = False
            self._transport.resume_reading()
        if (self._is_closed or self._has_hung_up) and not self.over.done():
            self.over.set_result(None)

    def _take(self, opcode: int, payload: bytes) -> None:
        self._quiet_ticks = 0
        if opcode == frames.CLOSE:
            frames.check_close(payload)
            self.close(WSCloseCode.OK)
        elif self._allowance and not self._allowance.take():
            if self._patience.take():
                raise Refused(Refusal.MESSAGE_RATE)
            self.close(WSCloseCode.POLICY_VIOLATION)
        elif opcode == frames.TEXT:
            self._mute_ticks = None
            message = inbound.parse(frames.text_of(payload))
            self._is_busy = True
            self._client.handle(message, self._answered)
        elif opcode == frames.PING:
            self._outbox.send(payload, opcode=frames.PONG)
        elif opcode == frames.BINARY:
            raise Refused(Refusal.MESSAGE_BINARY)

    def _answered(self, error: BaseException | None) -> None:
        self._is_busy = False
        try:
            if error:
                self._refuse(error)
        finally:
            self._read_on()

    def _refuse(self, error: BaseException) -> None:
        if not isinstance(error, Refused):
            # Our bug must not cost the player their socket, and with it the round.
            log.error("A message could not be handled", exc_info=error)
            error = Refused(Refusal.UNAVAILABLE)
        self._client.refuse(error)
