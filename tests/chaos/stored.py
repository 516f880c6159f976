"""What the database holds, read with plain SQL, and each game's history as that tells it."""

import json
from collections import defaultdict
from hashlib import sha256
from typing import NamedTuple

from tests.harness.reference_rules import Replay

COLUMNS = {
    "games": ["state"],
    "rounds": ["id", "x_player", "o_player", "moves", "winner", "reason"],
    "players": ["id", "wins", "draws", "losses"],
    "ratings": ["player", "variant", "rating", "rounds"],
    "rating_changes": ["round", "player", "variant", "before", "after"],
}
_LEFT_OUT = {"round": 1, "revision": 0, "draws": 0, "status": "waiting"}
_LEFT_OUT |= dict.fromkeys(["quick", "rated", "closed"], False)
"""A game's JSON omits what has its default value."""


def read(sql):
    """The rows of each table, as dictionaries."""
    tables = {}
    for table, columns in COLUMNS.items():
        rows = sql(f"SELECT {', '.join(columns)} FROM {table}")
        tables[table] = [dict(zip(columns, row, strict=True)) for row in rows]
    tables["games"] = [_LEFT_OUT | json.loads(row["state"]) for row in tables["games"]]
    for row in tables["rounds"]:
        row["moves"] = json.loads(row["moves"])
    return tables


class Step(NamedTuple):
    """A game at one revision."""

    round: int
    board: str
    cell: int | None = None
    """The move that led here, unless a new round did."""


class History:
    """One game. Raises `ValueError` if a stored move is against the rules."""

    def __init__(self, game, rounds_by_ending):
        self.game = game
        numbers = range(1, game["round"] + 1)
        self.results = {n: rounds_by_ending.get(_id_ending(game, n), []) for n in numbers}
        """The rows of `rounds` for each round's number."""
        self.replays = {}
        """Each round, played through."""
        self.steps = []
        """Indexed by revision."""
        for number in numbers:
            replay = self.replays[number] = Replay(game["settings"])
            self.steps.append(Step(number, replay.board))
            for cell in self._moves(number):
                replay.play(cell)
                self.steps.append(Step(number, replay.board, cell))

    def step(self, revision):
        return self.steps[revision] if revision < len(self.steps) else None

    def _moves(self, number):
        if number == self.game["round"]:
            return self.game["position"]["moves"]
        return self.results[number][0]["moves"] if self.results[number] else []


def by_ending(rounds):
    grouped = defaultdict(list)
    for row in rounds:
        grouped[row["id"][-13:]].append(row)
    return grouped


def _id_ending(game, number):
    """A row of `rounds` does not name its game, but its id ends with this."""
    return sha256(f"{game['seed']} {number} id".encode()).hexdigest()[:13]
