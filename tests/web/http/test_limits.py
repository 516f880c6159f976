import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from noughts.refusals import Refusal, Refused
from noughts.service.limits import rates
from tests.harness.match import Match
from tests.harness.raw import RawSocket
from tests.harness.waiting import PATIENCE


def padded_ping(size):
    ping = json.dumps({"type": "ping", "pad": ""})
    return json.dumps({"type": "ping", "pad": "x" * (size - len(ping))})


def test_a_message_may_hold_4_kib_and_no_more(server):
    client = server.program().socket()
    client.connection.send(padded_ping(4096))
    client.expect("pong")
    client.connection.send(padded_ping(4097))
    assert client.close_code() == 1009


def test_what_was_answered_before_a_close_still_arrives(server):
    client = server.program().socket()
    frames = [Frame(Opcode.TEXT, padded_ping(size).encode()) for size in (100, 4097)]
    client.connection.socket.sendall(b"".join(frame.serialize(mask=True) for frame in frames))
    client.expect("pong")
    assert client.close_code() == 1009


def test_a_ping_frame_gets_its_payload_back(server):
    assert server.program().socket().connection.ping(b"x" * 125).wait(PATIENCE)


def test_broken_utf_8_closes_the_socket(server):
    client = server.program().socket()
    client.connection.send(b'{"type": "\xff"}', text=True)
    assert client.close_code() == 1007


def test_a_flood_is_refused_and_then_closed_while_others_play_on(serve):
    server = serve()
    match, flooder = Match(server.visitor(), server.visitor()), server.program().socket()
    with suppress(ConnectionClosed):
        for _ in range(1000):
            flooder.send("ping")
    assert flooder.until("error", code="rate-limited")
    assert flooder.close_code() == 1008
    match.finish()


@pytest.mark.soak
def test_one_address_may_make_only_so_many_games(serve):
    program = serve().program()
    statuses = [program.request("POST", "/api/games").status for _ in range(450)]
    assert set(statuses[:400]) == {201}
    assert 429 in statuses


def test_the_limits_can_be_switched_off(server):
    client = server.program().socket()
    for _ in range(500):
        client.send("ping")
    for _ in range(500):
        client.expect("pong")


def test_a_socket_that_stops_reading_is_dropped_and_holds_nobody_up(match):
    with RawSocket(match.host.port) as stalled:
        stalled.send("join", token=match.token, key=match.o.joined["key"])
        with pytest.raises(ConnectionError):  # noqa: PT012
            for _ in range(200_000):
                stalled.send("sync")
    match.finish()


def test_a_limit_remembers_a_bounded_number_of_addresses(monkeypatch):
    monkeypatch.setattr(rates, "MAX_KEYS", 2)
    limit = rates.Limit(Refusal.HINT_RATE, burst=1, per_second=0, enabled=True)
    for key in "abc":
        limit.spend(key)
    with pytest.raises(Refused, match="Too many hints"):
        limit.spend("c")
    limit.spend("a")
