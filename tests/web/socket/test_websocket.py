"""The life of a socket, as a program that writes its own bytes would see it."""

import json
import socket

import pytest
from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side

from tests.harness.raw import UPGRADE, RawSocket, http
from tests.harness.waiting import PATIENCE, wait_until


def text(kind, **fields):
    return Frame(Opcode.TEXT, json.dumps({"type": kind, **fields}).encode()).serialize(mask=True)


def close(payload):
    return Frame(Opcode.CLOSE, payload).serialize(mask=True)


def exchange(port, stream):
    """Send the handshake and all of this at once, and stop. Returns the messages and close code."""
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as wire:
        wire.sendall(http("GET", "/ws", UPGRADE) + stream)
        with wire.makefile("rb") as answer:
            assert answer.readline().startswith(b"HTTP/1.1 101 ")
            wire.shutdown(socket.SHUT_WR)
            _, _, body = answer.read().partition(b"\r\n\r\n")
    peer = Protocol(Side.CLIENT)
    peer.receive_data(body)
    *messages, last = peer.events_received()
    assert last.opcode is Opcode.CLOSE
    return [json.loads(frame.data) for frame in messages], peer.close_rcvd.code


def test_what_is_sent_without_waiting_is_all_answered_in_order(match):
    stream = text("join", token=match.token, key=match.x.joined["key"])
    stream += text("move", cell=4) + text("move", cell=0) + text("ping") + text("resign")
    messages, code = exchange(match.host.port, stream)
    assert [message["type"] for message in messages] == ["joined", "move", "error", "pong", "end"]
    assert code == 1000
    match.o.until("end", reason="resigned")


def test_a_burst_far_beyond_what_may_wait_unread_loses_nothing(server):
    messages, _ = exchange(server.port, text("ping", pad="x" * 4000) * 500)
    assert messages == [{"type": "pong"}] * 500


def test_a_character_may_straddle_two_fragments(server):
    whole = '{"type": "ping", "pad": "é"}'.encode()
    parts = Frame(Opcode.TEXT, whole[:-3], fin=False), Frame(Opcode.CONT, whole[-3:])
    stream = b"".join(part.serialize(mask=True) for part in parts)
    assert exchange(server.port, stream) == ([{"type": "pong"}], 1000)


@pytest.mark.parametrize(
    ("ending", "code"),
    [
        (close(b""), 1000),
        (close((1001).to_bytes(2) + "adiós".encode()), 1000),
        (close((4999).to_bytes(2)), 1000),
        (close(b"\x03"), 1002),
        (close((1005).to_bytes(2)), 1002),
        (close((2999).to_bytes(2)), 1002),
        (close((1000).to_bytes(2) + b"\xff"), 1007),
        (b"\xc1" + text("ping")[1:], 1002),
        (Frame(Opcode.CONT, b"").serialize(mask=True), 1002),
    ],
    ids=lambda value: value if isinstance(value, int) else "",
)
def test_nothing_is_read_after_a_close_or_a_broken_frame(server, ending, code):
    stream = text("ping") + ending + text("ping")
    assert exchange(server.port, stream) == ([{"type": "pong"}], code)


def test_a_peer_that_closes_and_talks_on_is_hung_up_on(server):
    with RawSocket(server.port) as peer:
        peer.socket.sendall(close(b""))
        with pytest.raises(ConnectionError):
            wait_until(lambda: peer.send("ping"))


def test_a_close_by_the_server_waits_for_a_client_that_is_still_sending(serve):
    server = serve()
    with RawSocket(server.port) as client:
        client.send("ping")
        server.process.terminate()
        heard = b""
        while (1012).to_bytes(2) not in heard:
            heard += client.socket.recv(4096)
        client.send("ping")
        assert client.socket.recv(1) == b""
        assert client.socket.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) == 0  # no reset
