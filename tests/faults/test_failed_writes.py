"""A database that is there, and cannot be written: the disk is full, or somebody holds a lock."""

import sqlite3
import time
from contextlib import closing, contextmanager, suppress

import psutil
import psycopg
import pytest

from noughts.store.nodes import OUTAGE_SECONDS
from tests.harness.match import X_WINS, Match, QuickMatch
from tests.harness.waiting import wait_until


@contextmanager
def full_disk(server):
    """The write-ahead log, to which every commit adds, may grow no further.

    A limit on the size of files needs no privilege, where mounting a small disk would.
    """
    process = psutil.Process(server.process.pid)
    _, most = limits = process.rlimit(psutil.RLIMIT_FSIZE)
    with locked_file(server):  # so that no commit is under way
        size = server.database.with_name("noughts.db-wal").stat().st_size
        # Less than a page of room, so that each commit is torn and not merely refused.
        process.rlimit(psutil.RLIMIT_FSIZE, (size + 1000, most))
    yield
    with suppress(psutil.NoSuchProcess):
        process.rlimit(psutil.RLIMIT_FSIZE, limits)


@contextmanager
def locked_file(server):
    with closing(sqlite3.connect(server.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def locked_table(server):
    """The last that a rated round writes to, so the rest of its transaction must be undone."""
    with psycopg.connect(server.database) as intruder:
        intruder.execute("LOCK TABLE rating_changes IN EXCLUSIVE MODE")
        yield


def readiness(server):
    return server.program().request("GET", "/api/ready").status


def seconds_since_a_beat(server):
    return time.time() - server.sql("SELECT seen_at FROM uptime")[0][0]


def stored(server):
    return [server.sql(f"SELECT * FROM {t}") for t in ("games", "rounds", "players", "ratings")]


@pytest.mark.parametrize(
    ("backend", "fault"),
    [("sqlite", full_disk), ("sqlite", locked_file), ("postgresql", locked_table)],
)
def test_a_move_is_refused_whole_and_the_clocks_stop_until_it_can_be_stored(serve, fault):
    server = serve()
    match = QuickMatch(server.account(), server.account())
    *opening, winning = X_WINS
    match.play(*opening)
    before, downtime = stored(server), server.sql("SELECT downtime FROM uptime")

    with fault(server):
        assert match.x.refusal("move", cell=winning) == "unavailable"
        wait_until(lambda: seconds_since_a_beat(server) > OUTAGE_SECONDS)
        assert readiness(server) == 503
        match.o.expect_silence()
        assert stored(server) == before
        assert "The database is unavailable" in server.log
        assert "available again" not in server.log

    wait_until(lambda: readiness(server) == 200)
    assert server.sql("SELECT downtime FROM uptime") > downtime
    assert match.finish([winning])["winner"] == "X"
    wait_until(lambda: "available again" in server.log)
    server.kill()
    assert server.sql("SELECT moves FROM rounds") == [("[0,3,1,4,2]",)]
    assert server.sql("SELECT rounds FROM ratings") == [(1,), (1,)]


def test_a_kill_on_a_full_disk_loses_nothing(serve):
    server = serve()
    match = Match(server.visitor(), server.visitor())
    match.play(0, 3)
    with full_disk(server):
        assert match.x.refusal("move", cell=1) == "unavailable"
        assert match.host.request("POST", "/api/games").refusal == (503, "unavailable")
        server.kill()
    server.start()
    assert match.host.sit("resume", token=match.token).joined["revision"] == 2
    assert server.sql("PRAGMA integrity_check") == [("ok",)]
