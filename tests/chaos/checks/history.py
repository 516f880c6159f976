"""One game's history, played through from its stored rounds."""

from collections import defaultdict
from hashlib import sha256
from typing import NamedTuple

from tests.harness.reference_rules import Replay


class Step(NamedTuple):
    """A game at one revision."""

    round: int
    board: str
    cell: int | None = None
    """The move that led here, unless a new round did."""


class History:
    """One game and its clients' transcripts. Raises `ValueError` if a stored move is illegal.

    Two things use up revisions and are not stored, so they are taken from what clients heard:
    the move of an earlier round that was void, and moves that were undone.
    """

    def __init__(self, game, rounds_by_ending, transcripts):
        self.game = game
        self.transcripts = transcripts
        numbers = range(1, game["round"] + 1)
        self.results = {n: rounds_by_ending.get(_id_ending(game, n), []) for n in numbers}
        """The rows of `rounds` for each round's number."""
        self.replays = {}
        """Each round, played through."""
        self.undone = {}
        """How many moves were undone in each round."""
        self.origins = {}
        """Each round's revision less its count of moves, after its last undo."""
        self.steps = []
        """Indexed by revision. A round's moves come after a None for each that was undone."""
        heard = defaultdict(list)
        for transcript in transcripts:
            for _, _, picture in transcript.pictures():
                heard[picture.round].append(picture)
        for number in numbers:
            self._add_round(number, heard[number])

    @property
    def rows(self):
        """All of its rows of `rounds`."""
        return [row for rows in self.results.values() for row in rows]

    def step(self, revision):
        return self.steps[revision] if revision < len(self.steps) else None

    def is_void(self, number):
        if number < self.game["round"]:
            return not self.results[number]
        return self.game["status"] == "ended" and not self.game["result"]

    def winning_seat(self, row):
        """The index of the seat that won a round, or None for a draw."""
        if row["winner"] == "draw":
            return None
        return int(player_of(row, row["winner"]) != self.game["seats"][0]["holder"].get("id"))

    def _add_round(self, number, pictures):
        origin = len(self.steps)
        if self.game["settings"]["cpu"]:
            origin = max([origin, *(one.revision - one.move_count for one in pictures)])
        self.origins[number], self.undone[number] = origin, origin - len(self.steps)
        replay = self.replays[number] = Replay(self.game["settings"])
        self.steps += [None] * self.undone[number] + [Step(number, replay.board)]
        for cell in self._moves(number, pictures):
            replay.play(cell)
            self.steps.append(Step(number, replay.board, cell))

    def _moves(self, number, pictures):
        if number == self.game["round"]:
            return self.game["position"]["moves"]
        if self.results[number]:
            return self.results[number][0]["moves"]
        return [one.board.find("X") for one in pictures if one.move_count == 1][:1]


def player_of(row, mark):
    """The id of whoever had this mark in a row of `rounds`."""
    return row[f"{mark.lower()}_player"]


def by_ending(rounds):
    grouped = defaultdict(list)
    for row in rounds:
        grouped[row["id"][-13:]].append(row)
    return grouped


def _id_ending(game, number):
    """A row of `rounds` does not name its game, but its id ends with this."""
    return sha256(f"{game['seed']} {number} id".encode()).hexdigest()[:13]
