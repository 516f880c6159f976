"""Spectators, in a process of their own so that their reading never delays the players' clocks.

Prints a line once all are watching. When its input closes, prints how many moves each has seen.
"""

import asyncio
import sys

import msgspec
import uvloop
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect


class Spectator(WSListener):
    def __init__(self) -> None:
        self.watching = asyncio.Event()
        self.revision = self.moves = 0

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type != WSMsgType.TEXT:
            return
        message = msgspec.json.decode(frame.get_payload_as_memoryview())
        if message["type"] in ("move", "new-round"):
            if message["revision"] != self.revision + 1:
                sys.exit(f"a spectator at revision {self.revision} was sent {message}")
            self.moves += message["type"] == "move"
        self.revision = message.get("revision", self.revision)
        self.watching.set()

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.moves = -1


async def watch(port: str, token: str, count: str) -> None:
    spectators = []
    for _ in range(int(count)):
        transport, spectator = await ws_connect(Spectator, f"ws://127.0.0.1:{port}/ws")
        assert isinstance(spectator, Spectator)
        transport.send(WSMsgType.TEXT, msgspec.json.encode({"type": "watch", "token": token}))
        await spectator.watching.wait()
        spectators.append(spectator)
    print("watching", flush=True)
    await asyncio.to_thread(sys.stdin.read)
    print(*{spectator.moves for spectator in spectators}, flush=True)


if __name__ == "__main__":
    uvloop.run(watch(*sys.argv[1:]))
