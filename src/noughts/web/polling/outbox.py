"""A polling connection's outgoing messages, which are kept until the client has them."""

import asyncio
from collections import deque
from contextlib import suppress

from aiohttp import WSCloseCode
from msgspec import Raw

from noughts.protocol.polling import Received
from noughts.refusals import Refusal, Refused
from noughts.web.socket.outbox import MAX_UNSENT_BYTES

WAIT_SECONDS = 15.0
"""How long a request waits for a message. Proxies commonly give up after 30 or 60 s."""
MAX_REPLY_BYTES = 7000
"""For the messages in one reply, so that it can be passed between nodes."""


class PollingOutbox:
    """Numbered messages. A lost reply loses none, since only the next request discards them."""

    def __init__(self) -> None:
        self.hidden = False
        self.closed = asyncio.Event()
        self._close_code: int | None = None
        self._messages = deque[bytes]()
        self._size = 0
        self._discarded = 0
        self._wake_reader = asyncio.Event()

    def send(self, message: bytes, urgent: bool = True) -> None:
        """Keep a message. A client that falls too far behind is closed, as a socket would be."""
        if self._size + len(message) > MAX_UNSENT_BYTES:
            self.close(WSCloseCode.POLICY_VIOLATION)
        if not self.closed.is_set():
            self._messages.append(message)
            self._size += len(message)
            self._wake_reader.set()

    def close(self, code: int) -> None:
        """Take no more messages. Those that are kept can still be read."""
        self._close_code = self._close_code or int(code)
        self.closed.set()
        self._wake_reader.set()

    async def read(self, received: int) -> Received:
        """Discard so many messages, and wait for those that follow. This ends any earlier wait."""
        if received > self._discarded + len(self._messages):
            raise Refused(Refusal.RECEIVED_TOO_MANY)
        while self._discarded < received:
            self._size -= len(self._messages.popleft())
            self._discarded += 1

        self._wake_reader.set()
        self._wake_reader = asyncio.Event()
        if not self._messages and not self.closed.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake_reader.wait(), WAIT_SECONDS)
        return self._reply()

    def _reply(self) -> Received:
        batch: list[Raw] = []
        size = 0
        for message in self._messages:
            size += len(message) + len(",")
            if batch and size > MAX_REPLY_BYTES:
                break
            batch.append(Raw(message))
        close_code = self._close_code if len(batch) == len(self._messages) else None
        return Received(batch, self._discarded + len(batch), close_code)
