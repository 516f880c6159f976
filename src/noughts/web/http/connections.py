"""TCP connections, for as long as they carry HTTP: how many there may be, and how slow.

A new connection is never refused. Room is made by dropping the one that has been quiet longest,
which costs a browser nothing, and leaves a crowd of silent connections unable to keep anybody out.
"""

import asyncio
from collections import OrderedDict, defaultdict
from typing import Any, cast

from aiohttp import web
from aiohttp.http import WebSocketReader

from noughts.refusals import Refusal, Refused
from noughts.web.http.file_limit import FileLimit
from noughts.web.http.timeouts import Timeouts
from noughts.web.proxies import Proxies
from noughts.web.responses import closing_refusal, refusal_response

CONNECTIONS_AN_ADDRESS = 4000
"""A browser opens up to six."""
FIRST_REQUEST_SECONDS = 15
NEXT_REQUEST_SECONDS = 150
"""Longer than a proxy keeps an idle connection, or it might reuse one just as we drop it."""
MAX_LINE_BYTES = 8190
MAX_HEADERS = 128
MAX_HEAD_BYTES = 16 * 1024
"""For all of a request's headers. With more than this, body included, a request is large."""
MAX_LARGE_BYTES = 16 * 2**20
"""For all large requests, which aiohttp keeps as they arrive. Past it, the largest is dropped."""
MAX_UNSENT_BYTES = 16 * 2**20
"""For all answers whose clients are not reading them. Past it, the longest stalled is dropped."""


class Connection(web.RequestHandler):
    """One TCP connection: aiohttp's protocol, made to report its opening and closing."""

    __slots__ = (
        "_connections",
        "_has_had_request",
        "_received",
        "_socket_reader",
        "_tcp",
        "address",
    )

    def __init__(self, server: web.Server, connections: "Connections") -> None:
        super().__init__(
            server,
            loop=asyncio.get_running_loop(),
            # Request lines hold invite tokens.
            access_log=None,  # type: ignore[arg-type]
            max_line_size=MAX_LINE_BYTES,
            max_field_size=MAX_LINE_BYTES,
            max_headers=MAX_HEADERS,
            auto_decompress=False,  # It would inflate even a body that nobody reads.
        )
        self._connections = connections
        self._has_had_request = False
        self._received = 0
        """The bytes of the requests that have not been answered."""
        self._socket_reader: WebSocketReader | None = None
        self.address: str | None = None
        """The address that it is counted against, if any."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        # Kept here, since aiohttp forgets it on closing, which a stalled client can hold up.
        self._tcp = cast(asyncio.Transport, transport)
        super().connection_made(transport)
        peer = transport.get_extra_info("peername")
        self._connections.opened(self, peer[0] if peer else "")

    def connection_lost(self, exc: BaseException | None) -> None:
        self._connections.closed(self)
        # aiohttp would put the error in a reference cycle with the answer that it was sending.
        super().connection_lost(None)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._socket_reader is None:
            self._received += len(data)
            if self._received > MAX_HEAD_BYTES:
                self._connections.holds_large_request(self, self._received)

    def answering(self, request_bytes: int, response: web.StreamResponse) -> None:
        """Stop counting a request. After a large one, close: aiohttp keeps it until the next."""
        if self._received > MAX_HEAD_BYTES:
            response.force_close()
        else:
            self._received = max(0, self._received - request_bytes)

    def pause_writing(self) -> None:
        super().pause_writing()
        if self._socket_reader is None:
            self._connections.stalled(self, self._tcp.get_write_buffer_size())

    def resume_writing(self) -> None:
        self._connections.unstalled(self)
        super().resume_writing()

    def restart_timeout(self) -> None:
        """Start the time-out again: a request has come, or a long answer is getting through."""
        self._has_had_request = True
        self._connections.restart_timeout(self)

    def become_socket(self) -> None:
        """The connection now carries a WebSocket, whose own limits apply in place of ours."""
        self._connections.stop_tracking(self)

    def set_parser(self, parser: WebSocketReader, *args: Any, **kwargs: Any) -> None:
        """aiohttp calls this as it accepts a WebSocket."""
        self._socket_reader = parser
        super().set_parser(parser, *args, **kwargs)

    def eof_received(self) -> bool:  # type: ignore[override]
        """Keep a socket open when its client stops sending, so that what it sent is answered."""
        if self._socket_reader is None:
            return False
        is_broken, _ = self._socket_reader.feed_data(b"")
        if not is_broken:  # Ending a broken stream would erase its error, and so its close code.
            self._socket_reader.feed_eof()
        return True

    def drop(self, refused: Refused) -> None:
        """End the connection, giving the reason unless it could pass for part of another answer."""
        if self._has_had_request or self._tcp.is_closing():
            self._tcp.abort()
            return
        response = refusal_response(refused)
        head = (
            f"HTTP/1.1 {response.status} {response.reason}\r\nConnection: close\r\n"
            f"Content-Type: application/json\r\nContent-Length: {response.content_length}\r\n\r\n"
        )
        self._tcp.write(f"{head}{response.text}".encode())
        self._tcp.close()

    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        """Refuse what is not HTTP. aiohttp would log it, and it could hold a password."""
        if status != 400:
            return super().handle_error(request, status, exc, message)
        return refuse_as_not_http()


def refuse_as_not_http() -> web.Response:
    """The answer to a request that is malformed, or whose headers are too many or too long."""
    limits = {"headers": MAX_HEADERS, "bytes": MAX_LINE_BYTES, "total": MAX_HEAD_BYTES}
    return closing_refusal(Refused(Refusal.REQUEST_NOT_HTTP, None, **limits))


def connection_of(request: web.BaseRequest) -> Connection:
    return cast(Connection, request.protocol)


class Connections:
    """Every open connection, with its time-out and the address that it counts against."""

    def __init__(self, file_limit: FileLimit, proxies: Proxies, *, limited: bool) -> None:
        self._file_limit = file_limit
        self._proxies = proxies
        self._limited = limited
        self._open = set[Connection]()
        self._unsent: dict[Connection, int] = {}
        """How much is waiting for each client that has stopped reading, the earliest first."""
        self._large: dict[Connection, int] = {}
        """How much has come of each large request."""
        self._timeouts = Timeouts(self._time_out)
        self._by_address = defaultdict[str, OrderedDict[Connection, None]](OrderedDict)

    def opened(self, connection: Connection, host: str) -> None:
        self._open.add(connection)
        self._timeouts.set_timeout(connection, FIRST_REQUEST_SECONDS)
        if self._limited and (address := self._proxies.connection_key(host)):
            connection.address, theirs = address, self._by_address[address]
            theirs[connection] = None
            if len(theirs) > CONNECTIONS_AN_ADDRESS:
                self._evict(next(iter(theirs)), Refusal.ADDRESS_CONNECTION_LIMIT)
        if len(self._open) > self._file_limit.connections:
            self._file_limit.warn_full()
            self._evict(self._timeouts.oldest(), Refusal.SERVER_CONNECTION_LIMIT)

    def restart_timeout(self, connection: Connection) -> None:
        if connection in self._open:
            self._timeouts.set_timeout(connection, NEXT_REQUEST_SECONDS)
            if connection.address:
                self._by_address[connection.address].move_to_end(connection)

    def stop_tracking(self, connection: Connection) -> None:
        self._timeouts.cancel_timeout(connection)
        if address := connection.address:
            connection.address = None
            del self._by_address[address][connection]
            if not self._by_address[address]:
                del self._by_address[address]

    def closed(self, connection: Connection) -> None:
        self._open.discard(connection)
        self._large.pop(connection, None)
        self.unstalled(connection)
        self.stop_tracking(connection)

    def holds_large_request(self, connection: Connection, received: int) -> None:
        large = self._large
        if connection in self._open:
            large[connection] = received
        while sum(large.values()) > MAX_LARGE_BYTES:
            self._evict(max(large, key=large.__getitem__), Refusal.SERVER_CONNECTION_LIMIT)

    def stalled(self, connection: Connection, unsent: int) -> None:
        self._unsent[connection] = unsent
        while sum(self._unsent.values()) > MAX_UNSENT_BYTES:
            self._evict(next(iter(self._unsent)), Refusal.SERVER_CONNECTION_LIMIT)

    def unstalled(self, connection: Connection) -> None:
        self._unsent.pop(connection, None)

    def _evict(self, connection: Connection, refusal: Refusal) -> None:
        self.closed(connection)  # Now, or the next to arrive would evict another in its place.
        connection.drop(Refused(refusal))

    def _time_out(self, connection: Connection) -> None:
        connection.drop(Refused(Refusal.HEADERS_TOO_SLOW, seconds=FIRST_REQUEST_SECONDS))
