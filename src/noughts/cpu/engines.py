"""The engine of each variant. Worker processes call the functions here, with plain data."""

import random
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from noughts.cpu import lines, solver, ultimate
from noughts.cpu.search import Budget, Level, SearchResult
from noughts.rules import Board, Variant


class Engine(NamedTuple):
    """The functions that play a variant.

    Each takes the variant's own kind of `Rules`, and the moves of a round that is not over.
    """

    choose: Callable[[Any, Sequence[int], Level, random.Random, Budget], int]
    """The cell that a level plays."""
    search: Callable[[Any, Sequence[int], Budget, random.Random], SearchResult] | None
    """The best move and an estimate, for reviews. None if the solver reviews it exactly."""


SOLVER = Engine(solver.choose, search=None)
LINES = Engine(lines.choose, lines.search)

ENGINES: dict[Variant, Engine] = {
    "classic": SOLVER,
    "misere": SOLVER,
    "vanishing": SOLVER,
    "ultimate": Engine(ultimate.choose, ultimate.search),
    "gomoku": LINES,
    "custom": LINES,
}


def choose(board: Board, moves: Sequence[int], level: Level, seed: bytes, seconds: float) -> int:
    """The cell that the board's engine plays at this level."""
    engine = ENGINES[board.variant]
    return engine.choose(board.rules, moves, level, random.Random(seed), Budget(seconds))


def estimate(board: Board, moves: Sequence[int], seconds: float) -> SearchResult:
    """The best move and an estimate of the position, on a board whose engine has a `search`."""
    search = ENGINES[board.variant].search
    assert search
    return search(board.rules, moves, Budget(seconds), random.Random(0))
