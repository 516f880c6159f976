"""What one client's heavy requests, or a crowd's, cost a game that is being played beside them.

Each load runs in another process. A move is timed from its sending until both players have it,
on the quiet server and then under the load.
"""

import argparse
import json
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from importlib import import_module
from itertools import cycle, islice, product
from pathlib import Path
from statistics import median
from typing import Any

import psycopg

from bench.history import round_id

# The tests' harness has no type annotations.
harness: Any = {
    name: import_module(f"tests.harness.{name}")
    for name in ("match", "postgres", "server", "tournament")
}

BIG_BOARD = {"variant": "custom", "rows": 19, "columns": 19, "line": 19}
LOOPS, ENTRANTS, SEEKERS, INVITES = 6, 512, 600, 30_000


@contextmanager
def serving(database: str | None = None) -> Iterator[Any]:
    with tempfile.TemporaryDirectory() as folder:
        flags = "--no-rate-limits", "--grace", "1h"
        server = harness["server"].Server(Path(folder), *flags, database=database).start()
        try:
            yield server
        finally:
            server.dispose()


def move_times(match: Any, until: Callable[[], bool]) -> list[float]:
    """Play drawn rounds at a steady pace, and return the milliseconds that each move took."""
    times = []
    while not until():
        for cell, player in zip(harness["match"].DRAW, cycle((match.x, match.o))):
            time.sleep(0.013)
            began = time.perf_counter()
            player.send("move", cell=cell)
            match.x.until("move")
            match.o.until("move")
            times.append((time.perf_counter() - began) * 1e3)
        match.x.send("new-round")
        match.x.until("new-round")
        match.o.until("new-round")
    return times


def compare(name: str, match: Any, load: Callable[..., str], *arguments: object) -> None:
    deadline = time.monotonic() + 2
    quiet = median(move_times(match, lambda: time.monotonic() > deadline))
    with ProcessPoolExecutor(1) as process:
        running = process.submit(load, *arguments)
        times = move_times(match, running.done)
    figures = f"{quiet:>9.1f}{median(times):>9.1f}{median(times) / quiet:>8.2f}x{max(times):>9.0f}"
    print(f"{name:<36}{figures}   {running.result()}", flush=True)


def loop_on(port: int, path: str, cookie: str, seconds: float) -> str:
    def loop(_: int) -> int:
        answers = 0
        with closing(HTTPConnection("127.0.0.1", port)) as http:
            while time.monotonic() < deadline:
                http.request("GET", path, headers={"Cookie": cookie})
                response = http.getresponse()
                response.read()
                assert response.status == 200, path
                answers += 1
        return answers

    deadline = time.monotonic() + seconds
    with ThreadPoolExecutor(LOOPS) as threads:
        return f"{sum(threads.map(loop, range(LOOPS)))} answers"


def enter_all(port: int, path: str) -> str:
    def enter(number: int) -> int:
        time.sleep(15 * number / ENTRANTS)
        with closing(HTTPConnection("127.0.0.1", port)) as http:
            http.request("POST", f"{path}/entrants", json.dumps({"name": f"Phone {number}"}))
            return http.getresponse().status

    with ThreadPoolExecutor(ENTRANTS) as threads:
        return f"{list(threads.map(enter, range(ENTRANTS))).count(201)} entered"


def looped_reads(seconds: float) -> None:
    with serving() as server:
        reader = server.account("Reader")
        with closing(sqlite3.connect(server.database)) as database, database:
            (player,) = database.execute("SELECT id FROM players").fetchone()
            row = json.dumps(BIG_BOARD), player, json.dumps(list(range(361)))
            database.executemany(
                "INSERT INTO rounds VALUES (?, ?, ?, NULL, ?, 'draw', 'full', 0, NULL, NULL)",
                [(round_id(number), *row) for number in range(21)],
            )
        phones = (f"Phone {number}" for number in range(ENTRANTS))
        tournament = harness["tournament"].Tournament(reader, *phones, settings=BIG_BOARD)
        tournament.do("start")
        match = harness["match"].Match(server.visitor(), server.visitor())
        cookie = "; ".join(map("=".join, reader.cookies.items()))
        paths = {
            "history of 361-move rounds": "/api/me/rounds",
            "a 361-move replay": f"/api/rounds/{round_id(0)}",
            "an export": "/api/me/export",
            "a 512-entrant overview": tournament.path,
            "its CSV": f"{tournament.path}/results.csv",
            "a static file": "/static/tables/classic.json",
            "health": "/api/health",
        }
        for name, path in paths.items():
            compare(f"loop on {name}", match, loop_on, server.port, path, cookie, seconds)


def crowd_of_entrants(url: str) -> None:
    with serving(url) as server:
        match = harness["match"].Match(server.visitor(), server.visitor())
        path = harness["tournament"].Tournament(server.program()).path
        compare(f"{ENTRANTS} entries in 15 s, PostgreSQL", match, enter_all, server.port, path)


def long_queue() -> None:
    """Each seeker wants a board of its own, so that none is paired."""
    with serving() as server:
        times = []
        for rows, columns, line in islice(
            product(range(10, 20), range(10, 20), range(3, 10)), SEEKERS
        ):
            socket, began = server.program().socket(), time.perf_counter()
            socket.send("seek", variant="custom", rows=rows, columns=columns, line=line)
            socket.send("ping")
            socket.until("pong")
            times.append((time.perf_counter() - began) * 1e3)
    early, late = median(times[50:100]), median(times[-50:])
    print(f"A seek: {early:.1f} ms behind 75 others, {late:.1f} behind 575: {late / early:.2f}x")


def expiry_backlog(url: str) -> None:
    def seconds_to_time_out() -> float:
        match = harness["match"].Match(server.program(), server.program(), clock={"turn": 2})
        began = time.perf_counter()
        server.close_clients()
        while server.sql(f"SELECT phase FROM games WHERE token = '{match.token}'") != [("ended",)]:
            time.sleep(0.05)
        return time.perf_counter() - began

    with serving(url) as server:
        quiet, invite = seconds_to_time_out(), server.program().create_game()["token"]
        with psycopg.connect(url) as connection:
            connection.execute(
                """INSERT INTO games SELECT md5(n::text), 0, (state::jsonb ||
                jsonb_build_object('token', md5(n::text), 'created_at', 1.5))::text, phase, 1.5
                FROM games, generate_series(1, %s) AS n WHERE token = %s""",
                (INVITES, invite),
            )
        loaded = seconds_to_time_out()
    print(f"An unattended 2 s clock: {quiet:.1f} s, and {loaded:.1f} as {INVITES:,} invites expire")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="for each looped read")
    seconds = parser.parse_args().seconds
    print(f"{'a move, in ms':<36}{'quiet':>9}{'loaded':>9}{'ratio':>9}{'worst':>9}")
    looped_reads(seconds)
    postgres = harness["postgres"].Postgres()
    try:
        postgres.start()
        crowd_of_entrants(postgres.new_database())
        expiry_backlog(postgres.new_database())
    finally:
        postgres.dispose()
    long_queue()


if __name__ == "__main__":
    main()
