"""Seeded bad input to every route and message. It may be refused, but must never break anything."""

import json
import re
import socket
import unicodedata
from contextlib import closing, contextmanager, suppress
from itertools import product
from random import Random
from unittest.mock import Mock

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from noughts.refusals import Refused
from noughts.service import identifiers, names
from noughts.service.accounts import passwords
from tests.guards.conftest import CHEAP_HASHES, NO_POLL_WAIT
from tests.guards.mutations import (
    GROWING_MESSAGES,
    HEADER_VALUES,
    TEXTS,
    crossbred,
    garbled,
    spoiled_json,
)
from tests.guards.surface import (
    BEFORE_THE_START,
    HEADERS_READ,
    MESSAGES,
    PASSPHRASE,
    ROUTES,
    SECOND_EXAMPLES,
    SampleData,
    T,
    declared_fields,
    message,
)
from tests.harness.match import Match
from tests.harness.polling import PollingSocket
from tests.harness.raw import UPGRADE, RawConnection, http, upgrade
from tests.harness.server import UNPACED
from tests.harness.tournament import bearer


@contextmanager
def doing_no_harm(server):
    bystanders, logged = Match(server.visitor(), server.visitor()), len(server.log)
    bystanders.play(0, 3)
    yield
    news = re.sub(r"(?m)^\S+ INFO (.* signed up|The tournament .*)\n", "", server.log[logged:])
    assert " ERROR " not in news, news
    assert news.count("\n") < 30, news  # Advice on proxies is rationed.
    assert bystanders.finish((1, 4, 2))["winner"] == "X"


@pytest.mark.both
@pytest.mark.soak
def test_no_request_or_message_breaks_the_server_or_a_game(serve):
    server = serve("--no-rate-limits", constants=CHEAP_HASHES | UNPACED | NO_POLL_WAIT)
    with doing_no_harm(server):
        for route, example in [*ROUTES.items(), *SECOND_EXAMPLES.items()]:
            data = SampleData(server, started=route not in BEFORE_THE_START)
            spoil_route(data, route, example(data))
        for name in MESSAGES:
            spoil_message(SampleData(server), name, Sender)
        for seed in range(3):
            send_random_messages(SampleData(server), Random(seed))


@pytest.mark.soak
def test_no_message_by_long_polling_does(serve):
    server = serve("--no-rate-limits", constants=CHEAP_HASHES | UNPACED)
    with doing_no_harm(server):
        for name in MESSAGES:
            spoil_message(SampleData(server), name, PollingSender)


@pytest.mark.soak
def test_nor_one_that_grows_as_it_is_passed_between_nodes(nodes):
    first, second = nodes(2, "--no-rate-limits")
    visitor = first.program()
    sender = PollingSender(visitor, {"type": "ping"})
    visitor.port = second.port
    with doing_no_harm(first):
        for frame in GROWING_MESSAGES:
            sender.send(frame)


@pytest.mark.soak
def test_no_header_does(serve):
    flags = "--no-rate-limits", "--trusted-proxies", "127.0.0.1", "--passphrase", PASSPHRASE
    server = serve(*flags, constants=CHEAP_HASHES | UNPACED)
    server.headers = {"Noughts-Passphrase": PASSPHRASE}
    data = SampleData(server)
    with doing_no_harm(server):
        for route, read in HEADERS_READ.items():
            call, headers = ROUTES[route](data), server.headers | credentials(data, route)
            for name, value in product(read.split(), HEADER_VALUES):
                send(server, route, call, headers | {name: value})


def test_no_garbling_of_the_wire_does(guarded):
    with doing_no_harm(guarded):
        spoil_the_wire(SampleData(guarded))


def spoil_route(data, route, example):
    random, headers = Random(route), credentials(data, route)
    calls, in_query = [], sorted({*example.query, *declared_fields(route, "query")})
    for text in TEXTS:
        calls += [example._replace(blanks=example.blanks | {b: text}) for b in example.blanks]
        calls += [example._replace(query=example.query | {f: text, text: text}) for f in in_query]
    if fields := declared_fields(route):
        bodies = spoiled_json(example.body, fields, random)
        calls += [example._replace(body=body) for body in bodies]
    for call in calls:
        send(data.server, route, call, headers)
    for name in random.sample(" ".join(HEADERS_READ.values()).split(), 5):
        send(data.server, route, example, headers | {name: random.choice(HEADER_VALUES)})


def send(server, route, call, headers):
    body = json.dumps(call.body).encode() if isinstance(call.body, dict) else call.body or b""
    request = http(route.split()[0], call.target(route), headers, body)
    with closing(RawConnection(server.port, request)) as connection:
        reply = connection.reply()
    assert reply.status < 500, (request, server.log)
    assert reply.status < 400 or reply.refusal, request


def credentials(data, route):
    """The headers of somebody who may use the route, so that their input is read."""
    visitor = data.server.visitor() if route == "PATCH /api/me" else data.player
    headers = {"Cookie": "; ".join(map("=".join, visitor.cookies.items()))}
    if "/api/connection" in route:
        headers |= bearer(data.connection_key)
    if T in route:
        headers |= bearer(data.key_for(route))
    return headers | UPGRADE if route == "GET /ws" else headers


def spoil_message(data, name, new_sender):
    sender = new_sender(data.player, {"type": "host", "gameId": data.match.id})
    for frame in spoiled_json(message(name, data), declared_fields(name), Random(name)):
        sender.send(frame)
    sender.socket.drop()
    assert_playable(data.match)


def send_random_messages(data, random):
    """Both players, a spectator and a stranger say whatever comes to mind."""
    match, examples = data.match, [message(name, data) for name in MESSAGES]
    examples += [{"type": "move", "cell": cell} for cell in range(9)]
    senders = [
        Sender(match.host, {"type": "resume", "token": match.token}),
        Sender(match.friend, {"type": "resume", "token": match.token}),
        Sender(data.server.visitor(), {"type": "watch", "token": match.token}),
        Sender(data.server.program(), {"type": "ping"}),
    ]
    for _ in range(150):
        random.choice(senders).send(crossbred(examples, random))
    for sender in senders:
        sender.socket.drop()
    assert_playable(match)


class Sender:
    """Sends one frame at a time, and comes back if a frame cost it its socket."""

    def __init__(self, visitor, greeting):
        self._visitor, self._greeting = visitor, json.dumps(greeting)
        self._connect()

    def send(self, frame):
        try:
            for heard in self.socket.answers_to(frame):
                assert heard.get("code") != "unavailable", frame
        except ConnectionClosed:
            assert len(frame) > 4096 or frame != frame.decode(errors="ignore").encode(), frame
            self._connect()

    def _connect(self):
        self.socket = self._visitor.socket()
        self.socket.connection.send(self._greeting)


class PollingSender:
    """Sends one frame at a time by long polling."""

    def __init__(self, visitor, greeting):
        self.socket = PollingSocket(visitor)
        self.send(json.dumps(greeting).encode())

    def send(self, frame):
        body = b'{"number": %d, "message": %s}' % (self.socket.sent + 1, frame)
        reply = self.socket.request("/send", body)
        if reply.status != 200:
            assert reply.refusal in ((400, "bad-request"), (413, "too-large")), frame
            return
        self.socket.sent += 1
        self.socket.send("end of answers")  # Its refusal quotes it.
        while "end of answers" not in (heard := self.socket.receive()).get("message", ""):
            assert heard.get("code") != "unavailable", frame


def assert_playable(match):
    x = match.host.sit("resume", token=match.token)
    o = match.friend.sit("resume", token=match.token)
    if o.joined["status"] == "playing":
        x.send("resign")
    x.send("new-round")
    x.until("new-round")
    x.send("move", cell=8)
    o.until("move", cell=8)


def spoil_the_wire(data):
    """Garble whole requests and frames, framing and all, and hang up behind them."""
    random, join = Random(0), json.dumps(message("watch", data)).encode()
    chunked = b"POST /api/games HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n"
    wholes = [
        http("POST", "/api/games", {}, b"{}") + http("GET", "/api/me?a=b", {}),
        http("GET", "http://localhost:80/api/me/export", {}),
        chunked + b"2\r\n{}\r\n0\r\nTrailer: a\r\n\r\n",
        http("GET", "/api/health", {"Content-Encoding": "gzip"}, b"not gzip at all"),
        upgrade("10.0.0.1"),
    ]
    frames = [Frame(Opcode.TEXT, join[:9], fin=False), Frame(Opcode.PING, b"")]
    frames += [Frame(Opcode.CONT, join[9:]), Frame(Opcode.CLOSE, b"\x03\xe8")]
    talk = b"".join(unmasked(frame) for frame in frames)
    for _ in range(150):
        hang_up_after(data.server, b"", garbled(random.choice(wholes), random))
        hang_up_after(data.server, wholes[-1], garbled(talk, random))
    assert_playable(data.match)


def unmasked(frame):
    """With a mask of zeros, so that a seed gives the same bytes each time."""
    plain = frame.serialize(mask=False)
    return bytes([plain[0], plain[1] | 0x80, 0, 0, 0, 0]) + plain[2:]


def hang_up_after(server, opening, data):
    with closing(RawConnection(server.port, opening)) as connection, suppress(ConnectionError):
        if opening:
            assert connection.reply().status == 101
        connection.socket.sendall(data)
        connection.socket.shutdown(socket.SHUT_WR)
        while answer := connection.socket.recv(65536):
            assert not answer.startswith((b"HTTP/1.1 5", b"HTTP/1.0 5")), (data, server.log)


@pytest.mark.parametrize(
    "request_",
    [
        b"\x16\x03\x01\x02\x00\x01",  # the start of TLS
        b"GET / HTTP/9.9\r\nHost: a\r\n\r\n",
        b"GET /\x00 HTTP/1.1\r\nHost: a\r\n\r\n",
        b"GET http://[ HTTP/1.1\r\nHost: a\r\n\r\n",
        b"GET http://a:b/ HTTP/1.1\r\nHost: a\r\n\r\n",
        b"GET http://a:99999/ HTTP/1.1\r\nHost: a\r\n\r\n",
        b"GET /%s HTTP/1.1\r\nHost: a\r\n\r\n" % (b"a" * 8200),
        b"GET / HTTP/1.1\r\nHost: a\r\nPassword: hunter2%s\r\n\r\n" % (b"a" * 8200),
        b"GET / HTTP/1.1\r\nHost: a\r\n%s\r\n" % (b"A: b\r\n" * 130),
        b"GET / HTTP/1.1\r\nHost: a\r\n%s\r\n" % (b"B: %s\r\n" % (b"b" * 6000) * 3),
        b"POST /api/games HTTP/1.1\r\nHost: a\r\nContent-Length: -1\r\n\r\n",
        b"POST /api/games HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
        b"POST /api/games HTTP/1.1\r\nHost: a\r\nExpect: miracles\r\n\r\n",
        b"POST /api/nothing HTTP/1.1\r\nHost: a\r\nExpect: miracles\r\n\r\n",
        b"CONNECT a:1 HTTP/1.1\r\nHost: a\r\n\r\n",
        b"OPTIONS * HTTP/1.1\r\nHost: a\r\n\r\n",
    ],
    ids=lambda request: repr(request[:50]),
)
def test_what_is_not_fit_to_route_is_refused_in_json_too(server, connect, request_):
    status, code = connect(server, request_).reply().refusal
    assert (status, code) in ((400, "bad-request"), (404, "not-found"))
    assert "hunter2" not in server.log


def test_deep_nesting_is_refused_with_its_cause(server):
    deep = b'{"unknown": %s}' % (b"[" * 30_000 + b"]" * 30_000)
    reply = server.program().request("PATCH", "/api/me", deep)
    assert (reply.status, reply.json["message"]) == (400, "The JSON is nested too deeply.")


async def test_no_long_text_is_normalised_since_that_could_freeze_every_game(monkeypatch):
    accents = "a" + "\u0301" * 2000 + "\u0316" * 2000
    password_hash = passwords.hash_now("long enough")
    normalize = Mock(wraps=unicodedata.normalize)
    monkeypatch.setattr(unicodedata, "normalize", normalize)

    names.fold(accents)
    assert identifiers.normalise_code(accents) is None
    assert not await passwords.Passwords().matches(accents, password_hash)
    for check in (names.player_name, lambda typed: passwords.check_strength(typed, "Ann")):
        with pytest.raises(Refused, match="at most"):
            check(accents)
    assert max(len(call.args[1]) for call in normalize.call_args_list) <= names.MAX_TYPED
