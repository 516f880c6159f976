"""Long polling, which does all that a socket does."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import pytest

from tests.harness.match import Match, QuickMatch
from tests.harness.polling import PollingVisitor
from tests.harness.tournament import bearer
from tests.harness.waiting import PATIENCE

WAIT = "noughts.web.polling.outbox.WAIT_SECONDS"
TICK = "noughts.web.socket.liveness.TICK_SECONDS"


def polling(server, *others):
    return PollingVisitor.like(server.visitor(), *others)


def numbered(number, kind, **fields):
    return {"number": number, "message": {"type": kind, **fields}}


def test_a_game_with_a_clock_a_spectator_and_a_player_on_each_transport(server):
    match = Match(polling(server), server.visitor(), clock={"turn": 600})
    watcher = polling(server).socket()
    assert watcher.ask("watch", token=match.token)["status"] == "playing"
    for player in (match.x, match.o):
        player.expect("spectators", count=1)
    assert match.o.refusal("move", cell=0) == "not-your-turn"
    assert match.x.refusal("no such type") == "bad-message"
    assert match.finish()["winner"] == "X"
    assert 0 < watcher.until("move", cell=2)["clock"]["O"] <= 600

    match.x.drop()
    match.o.expect("presence", mark="X", online=False)
    assert match.x.request("/receive").refusal == (401, "wrong-key")
    assert match.host.sit("resume", token=match.token).joined["score"]["X"] == 1


def test_a_repeated_request_loses_nothing_and_doubles_nothing(server):
    x = polling(server).socket()
    for number in (1, 1, 2, 1):
        assert x.request("/send", numbered(number, "ping")).status == 200
    assert x.request("/send", numbered(4, "ping")).refusal == (409, "wrong-time")

    both = {"messages": [{"type": "pong"}] * 2, "received": 2, "closeCode": None}
    assert x.request("/receive").json == x.request("/receive", {"received": 0}).json == both
    assert x.request("/receive", {"received": 1}).json == both | {"messages": [{"type": "pong"}]}
    assert x.request("/receive", {"received": 3}).refusal == (400, "bad-request")
    assert x.request("/send", numbered(3, "x" * 4096)).refusal == (413, "too-large")


def test_a_wait_ends_empty_at_its_time_or_when_another_begins(serve):
    empty = {"messages": [], "received": 0, "closeCode": None}
    assert polling(serve(constants={WAIT: 0.1})).socket().request("/receive").json == empty

    socket = polling(serve(constants={WAIT: 10 * PATIENCE})).socket()
    with ThreadPoolExecutor() as pool:
        waits = [pool.submit(socket.request, "/receive") for _ in range(2)]
        assert next(as_completed(waits)).result().json == empty
        socket.send("ping")
    assert sorted(wait.result().json["received"] for wait in waits) == [0, 1]


def test_a_client_that_stops_asking_goes_offline(serve):
    server = serve(constants={TICK: 0.3})
    match = Match(server.visitor(), polling(server))
    match.x.expect("presence", mark="O", online=False)
    assert match.o.request("/receive").json["cause"] == "no-such-connection"


def test_a_client_that_never_reads_is_closed(serve):
    server = serve(constants={"noughts.web.polling.outbox.MAX_UNSENT_BYTES": 4000})
    match = Match(server.visitor(), polling(server))
    for _ in range(10):
        match.o.send("sync")
    match.x.expect("presence", mark="O", online=False)
    assert match.o.close_code() == 1008


def test_it_has_a_sockets_limits(serve):
    limits = {
        "noughts.web.socket.socket_limit.SOCKETS_AN_ADDRESS": 2,
        "noughts.service.session.MESSAGE_BURST": 2,
        "noughts.service.session.MESSAGES_A_SECOND": 0.001,
        "noughts.service.session.FLOOD_BURST": 1,
        "noughts.service.session.FLOOD_A_SECOND": 0.001,
        "noughts.web.polling.connection.REQUEST_BURST": 10,
        "noughts.web.polling.connection.REQUESTS_A_SECOND": 0.001,
    }
    server = serve(constants=limits)
    server.visitor().socket()
    flooder = polling(server).socket()
    assert server.program().request("POST", "/api/connection").refusal == (429, "rate-limited")

    flooder.expect_silence()
    flooder.expect_silence()
    assert flooder.refusal("ping") == "rate-limited"
    flooder.send("ping")
    assert flooder.close_code() == 1008
    assert [flooder.request("/receive").status for _ in range(3)] == [200, 200, 429]
    polling(server).socket().expect_silence()


def test_a_sign_out_and_a_shutdown_close_it_with_a_sockets_codes(serve):
    server = serve()
    account = server.account()
    match = Match(PollingVisitor.like(account), polling(server))
    account.request("DELETE", "/api/session")
    assert match.x.close_code() == 4001

    idle = polling(server).socket()
    with ThreadPoolExecutor() as pool:
        waits = [pool.submit(idle.request, "/receive") for _ in range(2)]
        next(as_completed(waits))  # So the other is waiting.
        assert server.stop() == 0
    assert {wait.result().json["closeCode"] for wait in waits} == {None, 1012}


@pytest.mark.soak
def test_any_node_takes_any_request(nodes):
    first, second = nodes(2)
    board = {"variant": "custom", "rows": 19, "columns": 19, "line": 5}
    match = QuickMatch(polling(first, second), polling(second, first), **board)
    match.play(0, 19, 1, 20)
    for _ in range(4):  # More than one message between nodes can hold.
        match.x.send("sync")
    assert [match.x.expect("state")["revision"] for _ in range(4)] == [4] * 4
    for _ in range(2):
        assert match.x.request("/send", numbered(99, "ping")).refusal == (409, "wrong-time")
    assert match.finish((2, 21, 3, 22, 4))["winner"] == "X"


@pytest.mark.soak
def test_a_connection_ends_with_its_node_and_its_seat_does_not(nodes):
    first, second = nodes(2)
    match = Match(polling(first), second.visitor())
    match.play(4, 0)
    first.kill()
    body, key = {"received": match.x.received}, bearer(match.x.key)
    reply = second.program().request("POST", "/api/connection/receive", body, key)
    assert reply.json["cause"] == "no-such-connection"
    again = PollingVisitor.like(match.host.via(second)).sit("resume", token=match.token)
    assert again.joined["revision"] == 2


def test_the_docs_game_by_curl(server):
    page = (Path(__file__).parents[3] / "docs/polling.md").read_text()
    (script,) = re.findall(r"```sh\n(.*?)```", page, re.DOTALL)
    script = script.replace("http://localhost:3000", server.url)
    environment = {"PATH": os.environ["PATH"], "no_proxy": "*"}
    options = {"env": environment, "capture_output": True, "text": True, "timeout": 60}
    done = subprocess.run(["sh", "-ec", script], **options)
    assert '"type":"move","cell":4,"mark":"X"' in done.stdout, done
