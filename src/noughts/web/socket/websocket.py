"""One open WebSocket. aiohttp reads its frames, and this passes its messages to a session."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Literal

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from noughts.refusals import Refusal, Refused
from noughts.service.session import FloodError, Session
from noughts.web.socket import liveness
from noughts.web.socket.outbox import Outbox

MAX_MESSAGE_BYTES = 4096
CLOSE_SECONDS = 1
"""How long to wait for the client to answer our close frame."""
SIGNED_OUT = 4001
"""The close code for a socket whose sign-in has ended."""

_REASONS: dict[int, str] = {
    WSCloseCode.PROTOCOL_ERROR: "A frame broke the WebSocket standard.",
    WSCloseCode.INVALID_TEXT: "The text is not valid UTF-8.",
    WSCloseCode.MESSAGE_TOO_BIG: f"A message may hold {MAX_MESSAGE_BYTES} bytes.",
}


class WebSocket(web.WebSocketResponse[Literal[True]]):
    """aiohttp's socket, with our bounds, and with an outbox that is flushed before it closes."""

    # Added to aiohttp's own attributes, these would outgrow the keys that instances can share.
    __slots__ = ("_closing_with", "_interrupt", "_liveness", "_outbox", "_serve", "_tcp")

    def __init__(
        self,
        transport: asyncio.Transport,
        outbox: Outbox,
        serve: Callable[["WebSocket"], Awaitable[None]],
    ) -> None:
        super().__init__(
            timeout=CLOSE_SECONDS,
            max_msg_size=MAX_MESSAGE_BYTES + 1,  # the smallest size that it refuses
            compress=False,  # It would cost about 100 KiB a socket.
            autoping=False,  # Pings count against the rate limit, and pongs show life.
        )
        self._tcp = transport
        self._outbox = outbox
        self._serve = serve
        self._liveness = liveness.Liveness()
        self._closing_with: tuple[int, str] | None = None
        self._interrupt: asyncio.Timeout | None = None
        """Ends the wait for the next frame, once the server has decided to close."""

    def write_eof(self) -> Awaitable[None]:  # type: ignore[override]
        """Serve the socket. aiohttp calls this to finish the response that a handler has returned.

        Served inside the handler, a socket would keep every middleware's frame in memory, and each
        of its messages would resume them all.
        """
        return self._serve(self)

    async def run(self, session: Session) -> None:
        """Give the session each message in turn, until either end decides to close."""
        try:
            async with asyncio.timeout(None) as self._interrupt:
                while not self._closing_with:
                    frame = await self.receive()
                    self._liveness.frame_arrived()
                    if self._closing_with or self.closed:
                        break
                    if frame.type is WSMsgType.TEXT:
                        self._liveness.has_sent_message = self._liveness.is_waiting_for_us = True
                        await session.receive(frame.data)
                        self._liveness.is_waiting_for_us = False
                    elif session.admit_message():
                        self._answer_other_frame(frame, session)
        except FloodError:
            self._closing_with = WSCloseCode.POLICY_VIOLATION, ""
        except TimeoutError:
            pass  # Interrupted by `close_soon`.
        finally:
            self._interrupt = None

    def _answer_other_frame(self, frame: WSMessage, session: Session) -> None:
        if frame.type is WSMsgType.PING:
            self._outbox.send(frame.data, opcode=WSMsgType.PONG)
        elif frame.type is WSMsgType.BINARY:
            session.refuse(Refused(Refusal.MESSAGE_BINARY))

    def tick(self) -> None:
        """Ping, drop or close the socket if it has been silent for long enough."""
        match self._liveness.tick():
            case "ping":
                self._outbox.send(b"", urgent=False, opcode=WSMsgType.PING)
            case "drop":
                self._tcp.abort()
            case "close":
                seconds = liveness.FIRST_MESSAGE_TICKS * liveness.TICK_SECONDS
                reason = f"No message came within {seconds:.0f} seconds."
                self.close_soon(WSCloseCode.POLICY_VIOLATION, reason)

    def close_soon(self, code: int, reason: str = "") -> None:
        """End `run`. A message that is being handled is finished, and no other is begun.

        Calling `close` from another task would hang up without waiting for the client's answer,
        and a TCP reset could then overtake the close code.
        """
        if self._closing_with is None:
            self._closing_with = code, reason
            if self._interrupt and not self._liveness.is_waiting_for_us:
                self._interrupt.reschedule(0)

    def close_signed_out(self) -> None:
        """End `run`, since the client's sign-in has ended."""
        self.close_soon(SIGNED_OUT)

    async def finish(self) -> None:
        """Make the closing handshake, after `run`."""
        code, reason = self._closing_with or (WSCloseCode.OK, "")
        await self.close(code=code, message=reason.encode())

    async def close(
        self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = False
    ) -> bool:
        """aiohttp calls this too, for a broken frame. Draining could wait on a client for ever."""
        self._outbox.close()
        reason = message or _REASONS.get(code, "").encode()
        return await super().close(code=code, message=reason, drain=False)
