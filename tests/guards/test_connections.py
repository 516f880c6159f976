"""How many connections and sockets there may be, and how slow."""

import signal
import sys
import time

import pytest
from websockets.exceptions import ConnectionClosed

from noughts.web.http.file_limit import raise_file_limit
from tests.harness.match import Match
from tests.harness.raw import upgrade
from tests.harness.server import NOUGHTS
from tests.harness.waiting import wait_until

HEALTH = b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n"
NEW_GAME = b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"

SHORT_TIMEOUTS = {
    "noughts.web.http.connections.FIRST_REQUEST_SECONDS": 3,
    "noughts.web.api.routing.BODY_SECONDS": 3,
    "noughts.web.socket.liveness.TICK_SECONDS": 0.4,
}


def with_files(soft, hard, command=NOUGHTS):
    return ("sh", "-c", f'ulimit -Sn {soft} && ulimit -Hn {hard} && exec "$@"', "sh", *command)


@pytest.mark.parametrize(
    ("constants", "drip_seconds"),
    [(SHORT_TIMEOUTS, 0.1), pytest.param({}, 1, marks=pytest.mark.soak)],
    ids=["short", "real"],
)
@pytest.mark.soak
def test_whoever_is_too_slow_is_told_so_and_whoever_has_spoken_may_idle(
    serve, connect, constants, drip_seconds
):
    server = serve(constants=constants)
    visitor = server.visitor()
    host = visitor.sit("host", gameId=visitor.create_game()["id"])
    seeker = visitor.socket()
    seeker.seek(variant="misere")
    kept_alive = connect(server, HEALTH)
    kept_alive.reply()

    mute, silent = visitor.socket(), connect(server)
    headers = connect(server, b"GET / HTTP/1.1\r\nHost: localhost\r\nSlow: ")
    body = connect(server, NEW_GAME % 1000)
    for _ in range(10):
        time.sleep(drip_seconds)  # Dripping gains them nothing.
        headers.socket.sendall(b" ")
        body.socket.sendall(b" ")
        mute.connection.ping()

    for slow, part in ((silent, "headers"), (headers, "headers"), (body, "body")):
        reply = slow.reply(patience=60)
        assert reply.refusal == (408, "too-slow")
        assert part in reply.json["message"]
        assert slow.was_dropped()
    with pytest.raises(ConnectionClosed, match=r"1008.*No message came"):
        mute.receive(patience=60)

    host.expect_silence()
    seeker.expect_silence()
    kept_alive.socket.sendall(HEALTH)
    assert kept_alive.reply().status == 200


def test_a_connection_that_asks_and_never_reads_is_dropped(serve, connect):
    server = serve(constants={"noughts.web.http.connections.NEXT_REQUEST_SECONDS": 0.1})
    deaf = connect(server)
    table = b"GET /static/tables/classic.json HTTP/1.1\r\nHost: localhost\r\n\r\n"
    deaf.socket.sendall(table * 200)  # Any more would be dropped as a large request.
    with pytest.raises(ConnectionError):
        wait_until(lambda: deaf.socket.sendall(b"\r\n"))


def test_a_body_declared_too_large_is_refused_before_it_comes(guarded, connect):
    assert connect(guarded, NEW_GAME % 10**9).reply().refusal == (413, "too-large")


def test_large_requests_share_a_bound_and_end_their_connections(serve, connect):
    server = serve(constants={"noughts.web.http.connections.MAX_LARGE_BYTES": 100_000})
    lesser = connect(server, NEW_GAME % 50_000 + b" " * 49_999)
    greater = connect(server, b"GET / HTTP/1.1\r\n" + b"A: %s\r\n" % (b"a" * 8000) * 8)
    assert greater.reply().refusal == (503, "capacity")
    lesser.socket.sendall(b" ")
    assert lesser.reply().status == 201
    assert lesser.was_dropped()

    kept_alive = connect(server)
    for _ in range(500):  # Small requests do not add up to a large one.
        kept_alive.socket.sendall(HEALTH)
        assert kept_alive.reply().status == 200


@pytest.mark.soak
def test_an_address_may_hold_2000_sockets(guarded, connect):
    held = [connect(guarded, upgrade("10.1.0.2")) for _ in range(2000)]
    assert {socket.reply().status for socket in held} == {101}
    refused = connect(guarded, upgrade("10.1.0.2")).reply()
    assert refused.refusal == (429, "rate-limited")
    assert "2000 sockets" in refused.json["message"]
    assert connect(guarded, upgrade("10.1.0.3")).reply().status == 101

    held[0].close()
    wait_until(lambda: connect(guarded, upgrade("10.1.0.2")).reply().status == 101)


@pytest.mark.soak
def test_past_4000_connections_an_address_loses_its_quietest_but_no_socket(serve, connect):
    server = serve()
    match = Match(server.visitor(), server.visitor())
    first, second = connect(server), connect(server)
    first.socket.sendall(HEALTH)
    first.reply()
    for _ in range(3999):
        connect(server)
    reply = second.reply()
    assert reply.refusal == (503, "capacity")
    assert "Your address" in reply.json["message"]
    first.socket.sendall(HEALTH)
    assert first.reply().status == 200
    match.finish()


def test_a_seat_may_hold_32_sockets(guarded):
    match = Match(guarded.visitor("10.1.0.4"), guarded.visitor("10.1.0.4"))
    tabs = [match.host.sit("resume", token=match.token) for _ in range(31)]
    late = match.host.socket()
    assert late.refusal("host", gameId=match.id) == "capacity"
    assert tabs[0].ask("resume", token=match.token)["type"] == "joined"
    match.friend.sit("resume", token=match.token)

    tabs[0].drop()
    wait_until(lambda: late.ask("host", gameId=match.id)["type"] == "joined")


@pytest.mark.soak
def test_no_rate_limits_lifts_the_bounds_on_an_address_and_a_seat(server, match, connect):
    held = [connect(server, upgrade("")) for _ in range(2001)]
    assert {socket.reply().status for socket in held} == {101}
    for _ in range(33):
        match.host.sit("resume", token=match.token)


@pytest.mark.both
def test_running_out_of_file_descriptors_is_survived_and_explained(serve, connect):
    server = serve(command=with_files(soft=64, hard=180))
    match = Match(server.visitor(), server.visitor())
    player = server.visitor()
    against_cpu = player.sit("host", gameId=player.create_game(cpu="easy")["id"])

    sockets = []
    while (reply := (socket := connect(server, upgrade(""))).reply()).status == 101:
        sockets.append(socket)
    assert len(sockets) + 3 == 90  # which is more than the soft limit
    assert reply.refusal == (503, "capacity")
    silent = [connect(server) for _ in range(500)]
    assert silent[0].reply().refusal == (503, "capacity")

    match.finish()
    against_cpu.send("move", cell=4)  # The CPU's workers have yet to start, and need files.
    against_cpu.until("move", patience=60, mark="O")
    assert player.get("/api/ready") == {"ok": True}
    assert server.log.count("Out of file descriptors: a limit of 180") == 1
    assert "ulimit -n" in server.log

    for socket in sockets:
        socket.close()
    wait_until(lambda: connect(server, upgrade("")).reply().status == 101)


def test_a_burst_of_connections_leaves_the_reserve_alone_without_uvloop_too(serve, connect):
    program = "import sys; sys.modules['uvloop'] = None; import noughts.__main__"
    plain = sys.executable, "-c", program
    server = serve(command=with_files(soft=180, hard=180, command=plain))
    server.process.send_signal(signal.SIGSTOP)
    silent = [connect(server) for _ in range(500)]  # They all wait in the kernel's queue.
    server.process.send_signal(signal.SIGCONT)
    assert silent[0].reply().refusal == (503, "capacity")
    Match(server.visitor(), server.visitor()).finish()
    assert "Too many open files" not in server.log


def test_windows_needs_no_resource_module(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setitem(sys.modules, "resource", None)
    assert raise_file_limit() > 100_000
