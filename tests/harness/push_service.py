"""A stand-in for a push service on loopback, with the browsers that subscribe to it.

It verifies by RFC 8292 and decrypts by RFC 8291, without pywebpush, py-vapid or http-ece.
"""

import json
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.harness.waiting import wait_until

LONGEST_HANG = 60


class Answer(NamedTuple):
    """How the service answers one request. With no status, it hangs up instead."""

    status: int | None = 201
    headers: dict = {}  # noqa: RUF012
    body: bytes = b""
    held: bool = False
    """It says nothing until `PushService.release`."""


HANG = Answer(held=True)


class Request(NamedTuple):
    """A request as it arrived."""

    headers: dict
    body: bytes
    at: float


class Push(NamedTuple):
    """A request that has been verified and decrypted."""

    notice: dict
    claims: dict
    server_key: str
    request: Request


class PushService:
    """An HTTP server that records what is posted to it, and answers as each browser is told to."""

    def __init__(self):
        self.browsers = {}
        self.strays = []
        """The paths of requests that were for no browser."""
        self.released = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.service = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def browser(self, *answers):
        """A new subscription. Its first requests get these answers, and the rest get 201."""
        path = f"/push/{secrets.token_urlsafe()}?token=a%2bb%2F"  # Edge's have such a query.
        self.browsers[path] = Browser(self.origin, path, answers)
        return self.browsers[path]

    def subscribe(self, visitor, *answers):
        """A new subscription that gets this visitor's notices."""
        browser = self.browser(*answers)
        reply = visitor.request("PUT", "/api/me/push", browser.subscription)
        assert reply.status == 200, reply.body
        return browser

    def release(self):
        """Let the answers that are held go."""
        self.released.set()

    def close(self):
        self.release()
        self._server.shutdown()
        self._server.server_close()


@cache
def shared_push_service():
    """The only push service that a test's server may send to, unless the test names its own."""
    return PushService()


class Browser:
    """One subscription: its keys, and the requests that have come for it."""

    def __init__(self, origin, path, answers):
        self.answers = list(answers)
        self.requests = []
        self._origin = origin
        self._read = 0
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encode(self._point), "auth": encode(self._auth)}
        self.subscription = {"endpoint": origin + path, "expirationTime": None, "keys": keys}

    def receive(self):
        """The next request, whatever it was answered."""
        wait_until(lambda: len(self.requests) > self._read)
        request = self.requests[self._read]
        self._read += 1
        assert request.headers["Content-Encoding"] == "aes128gcm"
        claims, server_key = self._verify(request.headers["Authorization"])
        return Push(json.loads(self._decrypt(request.body)), claims, server_key, request)

    def expect(self, kind, **fields):
        """The next request, whose notice must be of this kind and hold these fields."""
        push = self.receive()
        assert push.notice | {"kind": kind, **fields} == push.notice, push.notice
        return push

    @property
    def unread(self):
        return len(self.requests) - self._read

    def _verify(self, authorization):
        scheme, parameters = authorization.split(" ", 1)
        values = dict(each.strip().split("=", 1) for each in parameters.split(","))
        header, body, signature = values["t"].split(".")
        r, s = (int.from_bytes(half) for half in (decode(signature)[:32], decode(signature)[32:]))
        _public_key(decode(values["k"])).verify(
            encode_dss_signature(r, s), f"{header}.{body}".encode(), ec.ECDSA(SHA256())
        )
        claims = json.loads(decode(body))
        assert (scheme, json.loads(decode(header))["alg"]) == ("vapid", "ES256")
        assert claims["aud"] == self._origin
        assert 0 < claims["exp"] - time.time() <= 86400
        return claims, values["k"]

    def _decrypt(self, body):
        salt, length, sender, record = body[:16], body[20], body[21:86], body[86:]
        assert (length, len(body) <= 4096) == (65, True)
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + sender)
        secret = secret.derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded[-1] == 2  # the mark of the last record
        return padded[:-1]


def encode(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decode(text):
    return urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with suppress(ConnectionError):  # The server may be killed, or stop reading.
            super().handle()

    def do_POST(self):
        service = self.server.service
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if browser := service.browsers.get(self.path):
            answer = browser.answers.pop(0) if browser.answers else Answer()
            browser.requests.append(Request(self.headers, body, time.time()))
        else:
            answer = Answer(404)
            service.strays.append(self.path)
        if answer.held:
            service.released.wait(LONGEST_HANG)
        if answer.status is None:
            self.close_connection = True
            return
        self.send_response(answer.status)
        for name, value in ({"Content-Length": len(answer.body)} | answer.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(answer.body)

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass
