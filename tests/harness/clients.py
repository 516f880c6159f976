"""HTTP and WebSocket clients, which check each answer as they read it."""

import json
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.harness.waiting import PATIENCE


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        assert set(self.json) >= {"code", "message"}, self.body
        return self.status, self.json["code"]


class Visitor:
    """One browser or program: its requests and sockets share its cookies, if it keeps any."""

    def __init__(self, port, address=None):
        """A server that trusts loopback as its proxy takes this visitor to be at `address`."""
        self.port = port
        self.address = address
        self.cookies = None
        self.headers = {}
        self._sockets = []

    def via(self, server):
        """The same browser, sent by the balancer to another node."""
        there = server.program()
        there.cookies = self.cookies
        return there

    def request(self, method, path, body=None, headers=None):
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, self._headers() | (headers or {}))
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        if self.cookies is not None:
            for header in reply.headers.get_all("Set-Cookie", ()):
                self.cookies |= {name: m.value for name, m in SimpleCookie(header).items()}
        return reply

    def get(self, path):
        reply = self.request("GET", path)
        assert reply.status == 200, reply.body
        return reply.json

    def create_game(self, **settings):
        reply = self.request("POST", "/api/games", settings)
        assert reply.status == 201, reply.body
        return reply.json

    def socket(self, headers=None):
        self._sockets.append(Socket(self.port, self._headers() | (headers or {})))
        return self._sockets[-1]

    def sit(self, kind, **fields):
        """A new socket that has been given a seat. Its `joined` is that answer."""
        seated = self.socket()
        seated.joined = seated.ask(kind, **fields)
        assert seated.joined["type"] == "joined", seated.joined
        return seated

    def close(self):
        for opened in self._sockets:
            opened.drop()

    def _headers(self):
        pairs = [f"{name}={value}" for name, value in (self.cookies or {}).items() if value]
        headers = {"Cookie": "; ".join(pairs), "X-Forwarded-For": self.address}
        return {name: value for name, value in headers.items() if value} | self.headers


class Socket:
    def __init__(self, port, headers):
        self.connection = connect(
            f"ws://127.0.0.1:{port}/ws",
            additional_headers=headers,
            proxy=None,
            ping_interval=None,
            max_queue=None,
            close_timeout=1,
        ).__enter__()

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def receive(self, patience=PATIENCE):
        return json.loads(self.connection.recv(patience))

    def ask(self, kind, **fields):
        self.send(kind, **fields)
        return self.receive()

    def seek(self, **board):
        """Enter the queue for a quick match."""
        self.send("seek", **board)
        self.expect("seeking")

    def refusal(self, kind, **fields):
        self.send(kind, **fields)
        return self.expect("error")["code"]

    def expect(self, kind, patience=PATIENCE, **fields):
        """The very next message, which must be of this kind and hold these fields."""
        message = self.receive(patience)
        assert message | {"type": kind, **fields} == message, message
        return message

    def until(self, kind, patience=PATIENCE, **fields):
        """The next message of this kind with these fields, passing over all but errors."""
        while True:
            message = self.receive(patience)
            if message | {"type": kind, **fields} == message:
                return message
            assert message["type"] != "error", message

    def answers_to(self, frame):
        """Send this text, and return all that is heard until the server has finished with it."""
        self.connection.send(frame, text=True)
        self.send("end of answers")  # Its refusal quotes it.
        heard = []
        while "end of answers" not in (message := self.receive()).get("message", ""):
            heard.append(message)
        return heard

    def expect_silence(self):
        """Nothing was sent to this socket before the server read its ping."""
        self.send("ping")
        self.expect("pong")

    def state(self):
        self.send("sync")
        return self.until("state")

    def close_code(self):
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def drop(self):
        """End the connection with no closing handshake."""
        with suppress(OSError):
            self.connection.socket.shutdown(socket.SHUT_RDWR)
        self.connection.close()
