"""The bus between nodes: PostgreSQL's LISTEN and NOTIFY, with a channel for each node."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

import asyncpg

FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
"""What asyncpg raises when the database is unavailable. `TimeoutError` is an `OSError`."""

MAX_MESSAGE_BYTES = 7999
MAX_UNSENT = 10_000
"""Messages queued for other nodes. They poll the database, which makes up for any dropped."""
PROBE_SECONDS = 1.0
ANSWER_SECONDS = 3.0

_NOTIFY = "SELECT pg_notify(c, m) FROM unnest($1::text[], $2::text[]) AS batch (c, m)"


class Notifications:
    """A `Bus` that sends messages in batches, on a connection of its own.

    A transaction that notifies holds a lock on the whole cluster while it commits, so messages are
    kept out of the transactions that wait for the disk.
    """

    def __init__(
        self,
        connect: Callable[[], Awaitable[asyncpg.Connection]],
        node: str,
        receive: Callable[[str], None],
    ) -> None:
        self._connect = connect
        self._node = node
        self._receive = receive
        self._unsent = deque[tuple[str, str]](maxlen=MAX_UNSENT)
        self._wake_sender = asyncio.Event()
        self._connection: asyncpg.Connection | None = None
        self._closing = False

    async def start(self) -> None:
        """Connect and listen, and start the task that sends."""
        await self._flush()
        self._sender = asyncio.create_task(self._send_until_closed())

    def send(self, node: str, message: str) -> None:
        """Queue a message. One too long for NOTIFY is dropped, as is the oldest in a full queue."""
        if len(message.encode()) <= MAX_MESSAGE_BYTES:
            self._unsent.append((_channel(node), message))
            self._wake_sender.set()

    async def close(self) -> None:
        """Stop the task that sends, and disconnect."""
        self._closing = True
        self._wake_sender.set()
        await self._sender
        self._disconnect()

    async def _send_until_closed(self) -> None:
        while not self._closing:
            # With nothing to send, an empty batch shows whether the connection still works.
            with suppress(TimeoutError):
                async with asyncio.timeout(PROBE_SECONDS):
                    await self._wake_sender.wait()
            self._wake_sender.clear()
            await self._flush()

    async def _flush(self) -> None:
        channels, messages = [c for c, _ in self._unsent], [m for _, m in self._unsent]
        self._unsent.clear()
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                if self._connection is None or self._connection.is_closed():
                    self._connection = await self._connect()
                    await self._connection.add_listener(_channel(self._node), self._on_notification)
                await self._connection.execute(_NOTIFY, channels, messages)
        except FAILURES:
            self._disconnect()

    def _on_notification(self, _connection: object, _pid: int, _channel: str, text: object) -> None:
        self._receive(str(text))

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.terminate()
            self._connection = None


def _channel(node: str) -> str:
    return f"noughts_{node}"
