"""Sending on a socket without ever waiting for it."""

import asyncio
import socket
import struct
from contextlib import suppress

from aiohttp import web

KERNEL_BYTES = 64 * 1024
MAX_UNSENT_BYTES = 256 * 1024

_FINAL_TEXT = 0x81


class Outbox:
    """Writes frames straight to the transport, whose buffer is the queue.

    aiohttp's own `send` is a coroutine that waits on a stalled peer with no time-out, which
    would stop everybody else in the game. Here a peer that falls too far behind is dropped
    instead; it loses nothing, since it gets the whole state when it returns.
    """

    __slots__ = ("_socket", "_transport")

    def __init__(self, websocket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = websocket
        self._transport = transport
        # Left alone, the kernel would buffer megabytes on top of our bound.
        with suppress(OSError):  # The peer may have gone already.
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BYTES)

    def send(self, *messages: bytes) -> None:
        if not messages or self._socket.closed or self._transport.is_closing():
            return
        self._transport.write(b"".join([_header(len(text)) + text for text in messages]))
        if self._transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self._transport.abort()


def _header(length: int) -> bytes:
    """RFC 6455, section 5.2. A server's frames are not masked."""
    if length < 126:
        return bytes((_FINAL_TEXT, length))
    if length < 2**16:
        return struct.pack("!BBH", _FINAL_TEXT, 126, length)
    return struct.pack("!BBQ", _FINAL_TEXT, 127, length)
