"""A loopback relay that stands in for a distant network."""

import asyncio
import threading
from contextlib import suppress


class Relay:
    """Delays each direction by half a round trip, and a new connection by a whole one.

    It runs on a thread of its own until the process ends. It does not limit bandwidth.
    """

    def __init__(self, server_port: int, round_trip: float) -> None:
        self._server_port = server_port
        self._round_trip = round_trip
        self._clients = set[asyncio.StreamWriter]()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        start = asyncio.start_server(self._carry, "127.0.0.1", 0)
        self._listener = asyncio.run_coroutine_threadsafe(start, self._loop).result()
        self.port: int = self._listener.sockets[0].getsockname()[1]

    def close_connections(self) -> None:
        """Close the open connections, so that the next visit pays to connect."""
        for client in list(self._clients):
            self._loop.call_soon_threadsafe(client.close)

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._clients.add(writer)
        await asyncio.sleep(self._round_trip)
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        await asyncio.gather(self._copy(reader, to_server), self._copy(from_server, writer))
        self._clients.discard(writer)

    async def _copy(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        def deliver(data: bytes) -> None:
            if not sink.is_closing():
                sink.write(data)

        with suppress(ConnectionError):
            while data := await source.read(65536):
                self._loop.call_later(self._round_trip / 2, deliver, data)
        self._loop.call_later(self._round_trip / 2, sink.close)
