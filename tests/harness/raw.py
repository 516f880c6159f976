"""Clients on bare TCP sockets, for bytes and silences that no library would produce."""

import json
import socket
from contextlib import contextmanager
from http.client import HTTPResponse

from websockets.client import ClientProtocol
from websockets.protocol import State
from websockets.uri import parse_uri

from tests.harness.clients import Reply
from tests.harness.waiting import PATIENCE

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}


class RawSocket:
    """A socket that reads nothing after its handshake, like a phone in a tunnel."""

    def __init__(self, port):
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.socket.settimeout(PATIENCE)
        self.socket.connect(("127.0.0.1", port))
        self._protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/ws"))
        self._protocol.send_request(self._protocol.connect())
        self._flush()
        while self._protocol.state is State.CONNECTING:
            self._protocol.receive_data(self.socket.recv(4096))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, kind, **fields):
        self._protocol.send_text(json.dumps({"type": kind, **fields}).encode())
        self._flush()

    def _flush(self):
        self.socket.sendall(b"".join(self._protocol.data_to_send()))


class RawConnection:
    """A TCP connection, for what no HTTP client would send, and for holding thousands cheaply."""

    def __init__(self, port, first=b""):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self.socket.sendall(first)

    def close(self):
        self.socket.close()

    def reply(self, patience=PATIENCE):
        self.socket.settimeout(patience)
        with HTTPResponse(self.socket) as response:
            response.begin()
            return Reply(response.status, response.headers, response.read())

    def was_dropped(self):
        """Waits for the end of the connection, which must come before any more data."""
        try:
            return self.socket.recv(1) == b""
        except ConnectionResetError:
            return True


def http(method, target, headers, body=b""):
    """A request, in which any header may be bytes that no client would send."""
    headers = {"Host": "localhost", "Content-Length": str(len(body))} | headers
    lines = [f"{method} {target} HTTP/1.1".encode()]
    for name, value in headers.items():
        lines.append(f"{name}: ".encode() + (value if isinstance(value, bytes) else value.encode()))
    return b"\r\n".join([*lines, b"", body])


def upgrade(address):
    """The request for a socket, as a proxy would pass it on from that address."""
    return http("GET", "/ws", UPGRADE | {"X-Forwarded-For": address})


@contextmanager
def unread_answer(port, path):
    """A connection that asks for this path, and reads no more of the answer than its status."""
    with socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)  # as on a real network
        client.settimeout(PATIENCE)
        client.connect(("127.0.0.1", port))
        client.sendall(http("GET", path, {}))
        assert client.recv(12) == b"HTTP/1.1 200"
        yield client
