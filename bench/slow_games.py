"""The memory and processor time of a server that stores many slow games, with nobody connected."""

import argparse
import random
import sqlite3
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
from msgspec.structs import replace

from bench.servers import serving
from noughts.game import new_game, rounds
from noughts.game.clock import Moment
from noughts.game.settings import Clock, Settings
from noughts.game.state import Person, Seat
from noughts.store.game_rows import row_of

DAY = 86400
CLOCKS = Clock(turn=DAY), Clock(turn=3 * DAY), Clock(turn=7 * DAY), None
WARM_UP_SECONDS = 10


def store_slow_games(path: Path, count: int) -> None:
    """Add games in play at each of the menu's paces, last touched up to 20 hours ago."""
    picks = random.Random(0)
    with closing(sqlite3.connect(path)) as database, database:
        for _ in range(count):
            token, then = picks.randbytes(16).hex(), time.time() - picks.uniform(0, 20 * 3600)
            host, friend = (Seat(f"{token}-{n}", Person(f"{n}{token}", None, False)) for n in "01")
            settings = Settings(clock=picks.choice(CLOCKS), correspondence=True)
            game = new_game.new_game(token, token, settings, host, Moment(then, then))
            game = rounds.start(replace(game, seats=(host, friend)), Moment(then, then))
            database.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", row_of(game, 1))
            database.executemany(
                "INSERT INTO seats (token, seat, player, key) VALUES (?, ?, ?, ?)",
                [(token, n, seat.holder.id, seat.key) for n, seat in enumerate(game.seats)],
            )


def server_on(path: Path) -> psutil.Process:
    return next(child for child in psutil.Process().children() if str(path) in child.cmdline())


def cpu_seconds(server: psutil.Process) -> float:
    return sum(server.cpu_times()[:2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--seconds", type=int, default=120)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        paths = Path(folder, "empty.db"), Path(folder, "full.db")
        for path in paths:
            with serving(str(path)):
                pass  # It makes the tables.
        store_slow_games(paths[1], options.games)
        for path in paths:  # Both run at once, so that other work disturbs them alike.
            running.enter_context(serving(str(path)))
        servers = list(map(server_on, paths))
        time.sleep(WARM_UP_SECONDS)
        before = list(map(cpu_seconds, servers))
        time.sleep(options.seconds)
        used = [cpu_seconds(server) - began for server, began in zip(servers, before, strict=True)]
        figures = {
            "resident memory, MiB": [server.memory_info().rss / 2**20 for server in servers],
            "idle CPU, ms a second": [1e3 * seconds / options.seconds for seconds in used],
        }
        with closing(sqlite3.connect(paths[1])) as database:
            (in_play,) = database.execute(
                "SELECT count(*) FROM games WHERE phase = 'playing'"
            ).fetchone()
    print(f"{f'with {in_play:,} slow games in play':<40}{'empty':>10}{'full':>10}{'ratio':>10}")
    for name, (empty, full) in figures.items():
        print(f"{name:<40}{empty:>10.1f}{full:>10.1f}{full / empty:>9.2f}x")


if __name__ == "__main__":
    main()
