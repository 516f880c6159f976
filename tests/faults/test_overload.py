"""One heavy request, or a crowd of them, harms nobody else."""

import asyncio
import socket
import struct
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import psycopg
import pytest

from noughts.web.http import pacing
from noughts.web.http.file_limit import raise_file_limit
from tests.harness.match import Match
from tests.harness.raw import unread_answer
from tests.harness.tournament import Tournament
from tests.harness.waiting import wait_until

WAITING_FOR_A_LOCK = (
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


def test_entrants_who_wait_for_their_tournaments_row_leave_the_pool_to_others(nodes):
    (server,) = nodes(1, constants={"noughts.store.drivers.postgres.TIMEOUT_SECONDS": 60.0})
    match, tournament = Match(server.visitor(), server.visitor()), Tournament(server.program())
    with ThreadPoolExecutor(30) as crowd, psycopg.connect(server.database) as other_node:
        other_node.execute("SELECT * FROM tournaments FOR UPDATE")
        entries = [crowd.submit(tournament.enter, f"Phone {number}") for number in range(30)]
        wait_until(lambda: server.sql(WAITING_FOR_A_LOCK) != [(0,)])
        match.finish()
        assert server.sql(WAITING_FOR_A_LOCK) == [(1,)]
    assert {entry.result().status for entry in entries} == {201}


async def test_a_client_that_has_used_its_share_waits_and_nobody_else_does(monkeypatch):
    async def ask(client):
        async with pacer.turn(client):
            pass

    monkeypatch.setattr(pacing, "LEAST_SECONDS", 100)
    live_games = ["one"]
    pacer = pacing.Pacer(live_games)
    await ask("looping")
    again = asyncio.create_task(ask("looping"))
    await asyncio.create_task(ask("another"))
    assert not again.done()
    live_games.clear()
    await ask("looping")
    again.cancel()


async def test_a_clients_waiting_reads_queue_and_do_not_all_wake_for_each_turn(monkeypatch):
    async def ask(number):
        async with pacer.turn("a class with no cookies yet"):
            served.append(number)

    served, sleeps, sleep = [], [], asyncio.sleep
    monkeypatch.setattr(pacing, "BURST_SECONDS", 0)
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleeps.append(seconds) or sleep(seconds))
    pacer = pacing.Pacer(["a game"])
    await asyncio.gather(*map(ask, range(40)))
    assert served == list(range(40))
    assert len(sleeps) < 4 * 40


def test_reads_are_paced_by_client_and_writes_and_sockets_are_not(serve):
    server = serve(constants={"noughts.web.http.pacing.LEAST_SECONDS": 100})
    match = Match(server.visitor(), server.visitor())
    match.host.get("/api/me")
    with ThreadPoolExecutor(1) as thread:
        again = thread.submit(match.host.get, "/api/me")
        match.friend.get("/api/me")
        match.host.sit("host", gameId=match.host.create_game()["id"])
        match.finish()
        assert not again.done()
        server.kill()


@pytest.mark.soak
@pytest.mark.parametrize("clients", ["hang up mid-answer", "never read"])
def test_hundreds_of_unfinished_answers_take_little_memory(serve, clients):
    raise_file_limit()
    server = serve("--no-rate-limits", "--grace", "10m")
    board = {"variant": "custom", "rows": 19, "columns": 19, "line": 5}
    tournament = Tournament(server.program(), *(f"Phone {n}" for n in range(512)), settings=board)
    tournament.do("start")
    memory = psutil.Process(server.process.pid).memory_info
    before = peak = memory().rss
    with ExitStack() as sockets:
        for _ in range(600):
            client = sockets.enter_context(unread_answer(server.port, tournament.path))
            if clients == "hang up mid-answer":
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                client.close()
            peak = max(peak, memory().rss)
        assert len(tournament.overview()["matches"]) == 256
    print(f"{(peak - before) / 2**20:.0f} MiB more")
    assert peak - before < 60 * 2**20
