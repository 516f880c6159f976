"""The frames that we write, held against those of the websockets library."""

import asyncio
import socket

import pytest
from websockets.frames import Frame, Opcode

from noughts.web.socket.outbox import Outbox, WriteScheduler


@pytest.mark.parametrize("length", [0, 125, 126, 2**16 - 1, 2**16])
async def test_what_we_send_is_what_the_library_would(length):
    ours, theirs = socket.socketpair()
    _, writer = await asyncio.open_connection(sock=ours)
    reader, peer = await asyncio.open_connection(sock=theirs)
    outbox, payload = Outbox(writer.transport, WriteScheduler()), b"a" * length
    outbox.send(payload)
    outbox.close()
    outbox.send(b"too late")
    outbox.flush()
    writer.close()
    assert await reader.read() == Frame(Opcode.TEXT, payload).serialize(mask=False)
    peer.close()
