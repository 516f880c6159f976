"""Two nodes, and a PostgreSQL that fails them."""

import random
import time

import psutil
import pytest

from tests.harness.match import DRAW, Match
from tests.harness.postgres import Postgres
from tests.harness.waiting import wait_until

pytestmark = pytest.mark.soak

OURS = "FROM pg_stat_activity WHERE application_name = 'noughts'"


@pytest.fixture
def postgres():
    """In place of the shared cluster, which other tests are using."""
    cluster = Postgres()
    yield cluster.start()
    cluster.dispose()


def readiness(node):
    return node.program().request("GET", "/api/ready").status


def insist(socket, kind, revision, **fields):
    """Send until the game has gone past this revision, as the browser does."""
    socket.send(kind, revision=revision, **fields)
    while (message := socket.receive()).get("revision", -1) <= revision:
        if message.get("code") == "unavailable":
            socket.send(kind, revision=revision, **fields)
    return message


def test_cut_connections_lose_and_double_no_move(nodes):
    a, b = nodes(2, "--no-rate-limits")
    match, rng, revision = Match(a.visitor(), b.visitor()), random.Random(0), 0
    for _ in range(4):
        for ply, cell in enumerate(DRAW):
            mover = (match.x, match.o)[ply % 2]
            mover.send("move", cell=cell, revision=revision)
            if rng.random() < 0.4:
                assert a.sql(f"SELECT pg_terminate_backend(pid) {OURS}")
            insist(mover, "move", revision, cell=cell)
            revision += 1
        insist(match.x, "new-round", revision)
        revision += 1
    assert a.sql("SELECT moves FROM rounds") == [("[0,1,2,4,3,5,7,6,8]",)] * 4
    for node, visitor in ((a, match.host), (b, match.friend)):
        wait_until(lambda node=node: readiness(node) == 200)
        assert visitor.sit("resume", token=match.token).joined["revision"] == revision


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_play_pauses_while_postgresql_restarts_and_resumes_by_itself(nodes, postgres, mode):
    a, b = nodes(2)
    match = Match(a.visitor(), b.visitor(), clock={"turn": 6})
    match.play(0, 3)
    postgres.stop(mode)
    assert match.x.refusal("move", cell=1) == "unavailable"
    assert (readiness(a), readiness(b), a.program().get("/api/health")) == (503, 503, {"ok": True})
    time.sleep(6)  # The outage itself, which must outlast the turn and a node's life.
    match.o.expect_silence()

    postgres.start()
    insist(match.x, "move", revision=2, cell=1)
    while (heard := match.o.receive()).get("revision") != 3:
        assert heard["type"] == "state"  # In particular, nobody went offline.
    assert match.o.state()["board"][:5] == ["X", "X", None, "O", None]
    wait_until(lambda: "available again" in a.log)
    assert (a.log.count("is unavailable"), a.log.count("available again")) == (1, 1)


def test_a_database_that_falls_silent_is_given_up_on(nodes):
    (a,) = nodes(1)
    match = Match(a.visitor(), a.visitor())
    backends = [psutil.Process(pid) for (pid,) in a.sql(f"SELECT pid {OURS}")]
    frozen = [backends[0].parent(), *backends]
    for process in frozen:
        process.suspend()
    try:
        match.x.send("move", cell=4, revision=0)
        match.x.expect("error", patience=60, code="unavailable")
    finally:
        for process in frozen:
            process.resume()
    insist(match.x, "move", revision=0, cell=4)
    assert match.o.state()["board"].count("X") == 1


def test_a_database_that_only_reads_is_not_ready(nodes):
    (a,) = nodes(1)
    a.sql("ALTER SYSTEM SET default_transaction_read_only = on")
    a.sql("SELECT pg_reload_conf()")
    wait_until(lambda: readiness(a) == 503)
    assert "available again" not in a.log
