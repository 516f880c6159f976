"""The "win in N" puzzles. Each carries its whole solution, so the server searches nothing.

`python -m scripts.puzzles` writes the data file.
"""

import datetime
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from noughts.rules import Variant

Grade = Literal["easy", "medium", "hard"]

DATA_FILE = Path(__file__).with_name("puzzles.jsonl")


class Step(Struct, frozen=True):
    """What follows a correct move. The puzzle is solved when `then` is empty."""

    reply: int | None
    """A longest defence, or None if the move won. In misère the last reply makes the line."""
    then: dict[int, "Step"]
    """Every move that wins as fast as possible after the reply."""


class Puzzle(Struct, frozen=True):
    """A position in which the side to move can force a win."""

    id: str
    """A hash of the variant and the position, so it is the same in any set that has the puzzle."""
    variant: Variant
    grade: Grade
    moves: tuple[int, ...]
    """The moves from the empty board to the position."""
    win_in: int
    """How many moves the solver makes against the best defence. No win is faster."""
    solution: dict[int, Step]
    """Every first move that wins that fast."""


@cache
def catalogue() -> Mapping[str, Puzzle]:
    """Every puzzle by its id, ordered by variant and then from easy to hard."""
    puzzles = msgspec.json.Decoder(Puzzle).decode_lines(DATA_FILE.read_bytes())
    return {puzzle.id: puzzle for puzzle in puzzles}


def daily(day: datetime.date) -> Puzzle:
    """The puzzle of a day. The variants take turns, and each repeats only once it has run out."""
    pools = _daily_pools()
    turn, variant = divmod(day.toordinal(), len(pools))
    return pools[variant][turn % len(pools[variant])]


@cache
def _daily_pools() -> list[list[Puzzle]]:
    """Each variant's puzzles of two moves or more. Sorting by id mixes the grades."""
    pools: dict[Variant, list[Puzzle]] = {}
    for puzzle in catalogue().values():
        if puzzle.win_in > 1:
            pools.setdefault(puzzle.variant, []).append(puzzle)
    return [sorted(pool, key=lambda puzzle: puzzle.id) for pool in pools.values()]
