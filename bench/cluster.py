"""What PostgreSQL costs against SQLite, and what a second node costs against one.

Starts a scratch PostgreSQL, which syncs every commit to disk as a real one does. The load is
that of match_load.py, so every broadcast is checked on both sockets. The servers, the database
and the load all share this machine.
"""

import argparse
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from importlib import import_module
from statistics import median
from typing import Any

import psutil
import psycopg
import uvloop

from bench import load
from bench.match_load import Figures, open_matches
from bench.servers import serving

SQLITE, ONE_NODE = "SQLite", "PostgreSQL, one node"
COLUMNS = ("moves/s", "p50 ms", "p99 ms", "node µs/move", "Postgres µs/move")


class Bench:
    """Each measurement gets fresh nodes and an empty database."""

    def __init__(self, postgres: Any, args: argparse.Namespace) -> None:
        self._postgres = postgres
        self._postmaster = _postmaster(postgres.new_database())
        self._args = args

    def on_sqlite(self) -> Figures:
        with tempfile.TemporaryDirectory() as folder:
            return self._measure(f"{folder}/games.db", nodes=1, think=0)

    def on_postgres(self, nodes: int, rate: float | None = None) -> Figures:
        """With two nodes, each game has one player on each. With no rate, nobody pauses."""
        think = self._args.games / rate if rate else 0
        return self._measure(self._postgres.new_database(), nodes, think)

    def _measure(self, database: str, nodes: int, think: float) -> Figures:
        with ExitStack() as stack:
            ports = [stack.enter_context(serving(database)) for _ in range(nodes)]
            return uvloop.run(self._load(ports, think))

    async def _load(self, ports: Sequence[int], think: float) -> Figures:
        # PostgreSQL detaches itself, so our children are just the nodes.
        servers = [self._postmaster, *psutil.Process().children()]
        matches = await open_matches(ports, self._args.games, think)
        return await load.run(matches, servers, self._args.warmup, self._args.seconds)


def _postmaster(url: str) -> psutil.Process:
    """The parent of all of PostgreSQL's processes."""
    with psycopg.connect(url) as connection:
        return psutil.Process(psutil.Process(connection.info.backend_pid).ppid())


def _row(figures: Figures) -> tuple[float, ...]:
    database_cpu, *node_cpu = figures.cpu_us_per_move
    return figures.moves_per_s, figures.p50_ms, figures.p99_ms, sum(node_cpu), database_cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--warmup", type=float, default=2)
    parser.add_argument("--rate", type=float, default=500, help="moves/s of the steady load")
    args = parser.parse_args()

    # By name, or mypy would follow the import and hold the tests to our strictness.
    postgres = import_module("tests.harness.postgres").Postgres()
    try:
        bench = Bench(postgres.start(), args)
        runs = [
            {
                SQLITE: bench.on_sqlite(),
                ONE_NODE: bench.on_postgres(1),
                "PostgreSQL, two nodes": bench.on_postgres(2),
                "two nodes, steady": bench.on_postgres(2, args.rate),
            }
            for _ in range(args.runs)
        ]
    finally:
        postgres.dispose()

    print(f"Medians of {args.runs} paired runs, {args.games} games")
    print(f"{'':<22}", *(f"{column:>16}" for column in COLUMNS))
    for name in runs[0]:
        row = map(median, zip(*(_row(run[name]) for run in runs), strict=True))
        print(f"{name:<22}", *(f"{figure:>16,.1f}" for figure in row))
    ratio = median(run[ONE_NODE].moves_per_s / run[SQLITE].moves_per_s for run in runs)
    print(f"A PostgreSQL node makes {ratio:.2f} times the moves of a SQLite node.")


if __name__ == "__main__":
    main()
