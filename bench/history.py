"""What history, profile and leaderboard cost at full size, against a tenth of that size.

The player who asks has played one round in fifty, so their own history grows tenfold too.
"""

import argparse
import json
import random
import sqlite3
import tempfile
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from bench.servers import serving

SETTINGS = '{"variant":"classic","sides":"random","clock":{"turn":20},"spectators":true}'
MOVES = "[0,3,1,4,2]"


class Site:
    """A server on a filled database, and a signed-in connection to it."""

    def __init__(self, folder: Path, rounds: int, accounts: int, stack: ExitStack) -> None:
        path = folder / f"{rounds}.db"
        self._cookie = filled_database(path, rounds, accounts)
        self._http = HTTPConnection("127.0.0.1", stack.enter_context(serving(str(path))))
        self.middle = round_id(rounds // 2)

    def seconds_for(self, path: str, listing: str) -> float:
        began = time.perf_counter()
        self._http.request("GET", path.format(middle=self.middle), headers={"Cookie": self._cookie})
        body = self._http.getresponse().read()
        elapsed = time.perf_counter() - began
        assert json.loads(body)[listing], f"{path} answered {body[:200]!r}"
        return elapsed


def round_id(number: int) -> str:
    return f"{number:011x}{0:013x}"


def filled_database(path: Path, rounds: int, accounts: int) -> str:
    """Returns the cookie of the regular player."""
    with serving(str(path)) as port, closing(HTTPConnection("127.0.0.1", port)) as http:
        http.request("POST", "/api/accounts", '{"name":"Regular","password":"a long one"}')
        signed_up = http.getresponse()
        signed_up.read()
        http.request("POST", "/api/games")
        http.getresponse().read()
    with closing(sqlite3.connect(path)) as database, database:
        fill(database, rounds, accounts)
        copy_game(database, rounds // 5)
    return signed_up.headers["Set-Cookie"].partition(";")[0]


def copy_game(database: sqlite3.Connection, copies: int) -> None:
    """The games of those rounds, which rest between rounds and are kept until they expire."""
    chance = random.Random(1)
    state, since = database.execute("SELECT state, since FROM games").fetchone()
    tokens = [f"{chance.getrandbits(128):032x}" for _ in range(copies)]
    database.executemany(
        "INSERT INTO games VALUES (?, 0, ?, 'ended', ?, NULL, NULL)",
        ((token, state, since - chance.uniform(0, 86400)) for token in tokens),
    )
    database.executemany(
        "INSERT INTO seats VALUES (?1, ?2, ?1 || ?2, NULL)",
        ((token, seat) for token in tokens for seat in (0, 1)),
    )


def fill(database: sqlite3.Connection, rounds: int, accounts: int) -> None:
    chance = random.Random(0)
    database.execute("PRAGMA cache_size = -1000000")
    (regular,) = database.execute("SELECT id FROM players").fetchone()
    others = [f"{chance.getrandbits(128):032x}" for _ in range(accounts - 1)]
    database.executemany(
        "INSERT INTO players (id, name, account_key, folded_name, created_at, wins, draws, losses)"
        " VALUES (?1, ?2, ?2, ?2, 0, 0, 0, 0)",
        ((player, f"p{number}") for number, player in enumerate(others)),
    )
    database.executemany(
        "INSERT INTO ratings VALUES (?, 'classic', ?, 80, 0.06, 1, 20, 0)",
        ((player, chance.gauss(1500, 200)) for player in [regular, *others]),
    )
    for number in range(rounds):
        sides = chance.sample(others, 2)
        if number % 50 == 0:
            sides[chance.randrange(2)] = regular
        database.execute(
            "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, 'X', 'line', ?, NULL, NULL)",
            (round_id(number), SETTINGS, *sides, MOVES, number),
        )
        database.executemany(
            "INSERT INTO rating_changes VALUES (?, ?, 'classic', 1500, 1510, ?)",
            ((round_id(number), player, number) for player in sides),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1_000_000)
    parser.add_argument("--accounts", type=int, default=100_000)
    parser.add_argument("--requests", type=int, default=300)
    args = parser.parse_args()
    routes = {
        "history, first page": ("/api/me/rounds", "rounds"),
        "history, half-way back": ("/api/me/rounds?before={middle}", "rounds"),
        "profile": ("/api/profile?name=Regular", "ratings"),
        "leaderboard": ("/api/leaderboard", "players"),
    }
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        sites = [Site(Path(folder), args.rounds // n, args.accounts // n, stack) for n in (10, 1)]
        print(f"{'median ms':<24}{'a tenth':>10}{'full':>10}{'ratio':>10}")
        for name, route in routes.items():
            pairs = [[site.seconds_for(*route) for site in sites] for _ in range(args.requests)]
            tenth, full = (median(times) * 1e3 for times in zip(*pairs, strict=True))
            print(f"{name:<24}{tenth:>10.2f}{full:>10.2f}{full / tenth:>9.2f}x")


if __name__ == "__main__":
    main()
