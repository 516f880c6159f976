"""The limits in docs/configuration.md, filled all at once under a real cap on memory.

The cap is `RLIMIT_DATA`, which needs no privilege. It counts all that the server has allocated,
touched or not, and past it an allocation fails.
"""

import json
import re
import sys
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest

from noughts.languages import available
from tests.harness.match import Match
from tests.harness.polling import PollingSocket
from tests.harness.raw import RawSocket, http, unread_answer, upgrade
from tests.harness.server import PASSWORD, UNPACED
from tests.harness.tournament import Tournament
from tests.harness.waiting import wait_until

pytestmark = [
    pytest.mark.soak,
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux can cap another process"),
]

MIB = 2**20
CAP = 1024 * MIB
BOARD = {"variant": "custom", "rows": 19, "columns": 19, "line": 5}
SOCKETS, POLLING = 1800, 200
"""Together, all that one address may hold, and all the spectators that one game may have."""

NO_TIME_OUTS = {
    "noughts.web.http.connections.FIRST_REQUEST_SECONDS": 600,
    "noughts.web.http.connections.NEXT_REQUEST_SECONDS": 600,
    "noughts.web.api.routing.BODY_SECONDS": 600,
    "noughts.web.socket.liveness.TICK_SECONDS": 600,
}
"""So that each load is still held when the last one comes, however slow the machine."""


def capped_server(serve, **constants):
    """A server with its usual limits on size and number. A queue may be filled in one burst."""
    constants |= NO_TIME_OUTS | UNPACED | {"noughts.service.session.MESSAGE_BURST": 1000}
    server = serve("--trusted-proxies", "127.0.0.1", constants=constants)
    psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_DATA, (CAP, CAP))
    return server


def test_a_game_goes_on_and_nothing_is_lost_with_the_limits_full(serve, connect):
    server = capped_server(serve)
    match = Match(server.visitor("10.0.0.1"), server.visitor("10.0.0.2"), **BOARD)
    watched = Match(server.visitor("10.0.0.3"), server.visitor("10.0.0.4"), **BOARD)
    cells = iter(range(0, 38, 2))

    def play_on(load):
        match.play(next(cells), next(cells))
        print(f"{load}: {peak_memory(server) // MIB} MiB")

    play_on("at rest")
    fill_caches(server)
    play_on("caches")
    hold_requests(server, connect)
    play_on("requests")
    with ExitStack() as held:
        leave_answers_unread(server, held)
        play_on("unread answers")
        for _ in range(SOCKETS):
            stalled = held.enter_context(RawSocket(server.port))
            stalled.send("watch", token=watched.token, padding="x" * 4000)
        watched.x.until("spectators", count=SOCKETS, patience=60)
        play_on("sockets")
        queues = [fill_polling_queue(server, watched) for _ in range(POLLING)]
        watched.x.until("spectators", count=SOCKETS + POLLING)
        assert connect(server, upgrade("127.0.0.1")).reply().refusal == (429, "rate-limited")
        play_on("polling queues")
        accounts = sign_up_at_once(server, connect)
        play_on("password hashes")
        while watched.x.state()["spectators"]:  # Their queues all grow until they are dropped.
            watched.x.send("resign")
            watched.x.send("new-round")
        play_on("full sockets")

    assert peak_memory(server) > CAP / 2, "The loads are too light to prove anything."
    assert [queues[0].until("state")["token"] for _ in range(100)] == [watched.token] * 100
    assert queues[0].close_code() == 1008
    workers = psutil.Process(server.process.pid).children()
    print("other processes:", [worker.memory_info().rss // MIB for worker in workers], "MiB")
    before = match.x.state()
    server.kill()
    after = match.host.via(server.start()).sit("resume", token=match.token).joined
    assert (after["board"], after["moveCount"]) == (before["board"], 16)
    assert server.sql("SELECT count(*) FROM players WHERE name LIKE 'Pupil %'") == [(accounts,)]


def test_the_cap_stops_a_server_that_has_lost_one_of_its_limits(serve, connect):
    server = capped_server(serve, **{"noughts.web.http.connections.MAX_LARGE_BYTES": 2**40})
    with suppress(OSError):
        hold_requests(server, connect)
    wait_until(lambda: "MemoryError" in server.log)
    server.kill()
    next(server.folder.glob("*.log")).unlink()  # Its tracebacks would fail the test.


def peak_memory(server):
    """The most resident memory that the server has had."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024


def fill_caches(server):
    """Every language's wording, 128 tournaments, and the CPU's workers."""
    program = server.program("10.0.1.1")
    for name in ["menu.js", "screens.js", *(f"locales/{tag}.js" for tag in available())]:
        reply = program.request("GET", f"/static/{name}", headers={"Accept-Encoding": "gzip"})
        assert reply.status == 200
    for number in range(128):
        Tournament(server.program(f"10.0.2.{number}"), "A", "B").overview()
    games = [program.create_game(cpu="master", variant=v) for v in ("vanishing", "ultimate")]
    seats = [program.sit("host", gameId=game["id"]) for game in games]
    for seat in seats:
        seat.send("move", cell=4)
    for seat in seats:
        seat.until("move", patience=60, mark="O")


def hold_requests(server, connect):
    """Unfinished requests: with every header at its longest, with the largest body, and small."""
    longest = http("GET", "/", {f"Header-{n}": "x" * 8000 for n in range(125)})
    largest = http("POST", "/api/games", {}, b" " * 65536)
    small = http("GET", "/", {"A": "x" * 8000, "B": "x" * 8000})
    for request, count in ((longest, 1200), (largest, 1000), (small, 1200)):
        for _ in range(count):
            with suppress(ConnectionError):
                connect(server).socket.sendall(request[:-1])


def leave_answers_unread(server, held):
    for _ in range(300):
        held.enter_context(unread_answer(server.port, "/static/screens.js"))


def fill_polling_queue(server, match):
    """A spectator who asks for nearly 256 KiB, and reads none of it."""
    connection = PollingSocket(server.program())
    connection.send("watch", token=match.token)
    for _ in range(99):
        connection.send("sync")
    return connection


def sign_up_at_once(server, connect):
    """More sign-ups than may wait for a hash. Returns how many were accepted."""
    forms = [json.dumps({"name": f"Pupil {n}", "password": PASSWORD}).encode() for n in range(300)]
    requests = [(connect(server), http("POST", "/api/accounts", {}, form)) for form in forms]
    for connection, request in requests:
        connection.socket.sendall(request)
    statuses = Counter(connection.reply(patience=60).status for connection, _ in requests)
    assert statuses[201] >= 256
    assert set(statuses) <= {201, 503}
    return statuses[201]
