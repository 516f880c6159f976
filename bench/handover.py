"""What a move costs while a guest with a long history signs up, and then deletes the account.

Each is compared with the same game on the same server, with nothing else going on.
"""

import argparse
import sqlite3
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from importlib import import_module
from statistics import median, quantiles
from typing import Any

from bench.servers import serving

# By name, or mypy would follow the imports and hold the tests to our strictness.
clients, matches, postgres = (
    import_module(f"tests.harness.{name}") for name in ("clients", "match", "postgres")
)

CREDENTIALS = {"name": "Regular", "password": "a long one"}
THINK_SECONDS = 0.005

# Copies of the guest's one round, with ids below its own, and with the guest as X and O in turn.
COPY_ROUND = """
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {copies})
    INSERT INTO rounds
    SELECT '000000000000' || (100000000000 + n), settings,
        CASE n % 2 WHEN 0 THEN x_player ELSE o_player END,
        CASE n % 2 WHEN 0 THEN o_player ELSE x_player END,
        moves, winner, reason, ended_at, device_key, bots
    FROM numbers, rounds
"""

Sql = Callable[[str], list[Any]]


def sqlite_sql(path: str, statement: str) -> list[Any]:
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def browser(port: int) -> Any:
    visitor = clients.Visitor(port)
    visitor.cookies = {}
    visitor.request("GET", "/")
    return visitor


def time_moves(match: Any, work: Callable[[], str]) -> tuple[list[float], str]:
    """Play rounds for as long as `work` runs. Returns each move's milliseconds, and its result."""
    times: list[float] = []
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(work)
        while not (times and running.done()):
            for ply, cell in enumerate(matches.X_WINS):
                time.sleep(THINK_SECONDS)
                began = time.perf_counter()
                match.play(cell, first="XO"[ply % 2])
                times.append((time.perf_counter() - began) * 1e3)
            match.x.expect("end")
            match.o.expect("end")
            match.play_again()
        return times, running.result()


def rest() -> str:
    time.sleep(3)
    return ""


def hand_over(guest: Any, sql: Sql, method: str, path: str) -> str:
    """Send the request, and wait until the last round has been handed over."""
    began = time.perf_counter()
    body = CREDENTIALS if method == "POST" else {"password": CREDENTIALS["password"]}
    reply = guest.request(method, path, body)
    answered = time.perf_counter() - began
    assert reply.status < 300, reply.body
    while sql("SELECT * FROM handovers"):
        time.sleep(0.25)
    return f"answered in {answered:.1f} s, done in {time.perf_counter() - began:.1f} s"


def measure(port: int, sql: Sql, rounds: int) -> None:
    guest = browser(port)
    matches.Match(guest, browser(port)).finish()
    sql(COPY_ROUND.format(copies=rounds - 1))
    match = matches.Match(browser(port), browser(port))

    quiet = time_moves(match, rest)
    signing_up = time_moves(match, partial(hand_over, guest, sql, "POST", "/api/accounts"))
    profile = guest.get("/api/profile?name=Regular")
    assert profile["wins"] + profile["losses"] == rounds, profile
    deleting = time_moves(match, partial(hand_over, guest, sql, "DELETE", "/api/me"))

    print(f"{'a move, ms':<12}{'median':>8}{'p99':>8}{'worst':>8}{'p99 ratio':>11}")
    quiet_p99 = quantiles(quiet[0], n=100, method="inclusive")[-1]
    for name, (times, note) in {"quiet": quiet, "sign-up": signing_up, "delete": deleting}.items():
        p99 = quantiles(times, n=100, method="inclusive")[-1]
        figures = f"{median(times):>8.1f}{p99:>8.1f}{max(times):>8.1f}{p99 / quiet_p99:>10.1f}x"
        print(f"{name:<12}{figures}  {note}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200_000)
    parser.add_argument("--postgresql", action="store_true", help="use a scratch PostgreSQL")
    args = parser.parse_args()
    with ExitStack() as stack:
        if args.postgresql:
            cluster = postgres.Postgres()
            stack.callback(cluster.dispose)
            location, sql = cluster.start().new_database(), postgres.sql
        else:
            location = f"{stack.enter_context(tempfile.TemporaryDirectory())}/games.db"
            sql = sqlite_sql
        measure(stack.enter_context(serving(location)), partial(sql, location), args.rounds)


if __name__ == "__main__":
    main()
