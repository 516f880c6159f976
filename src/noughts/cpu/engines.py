"""The engine of each variant. Worker processes call the functions here, with plain data."""

import math
import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from noughts.cpu import lines, solver, ultimate
from noughts.cpu.search import Budget, Level, Mistake, SearchResult
from noughts.rules import Board, Variant


class Engine(NamedTuple):
    """The functions that play a variant.

    Each takes the variant's own kind of `Rules`, and the moves of a round that is not over.
    """

    choose: Callable[[Any, Sequence[int], Level, random.Random, Budget], int]
    """The cell that a level plays."""
    search: Callable[[Any, Sequence[int], Budget, random.Random], SearchResult] | None
    """The best move and an estimate, for reviews. None if the solver reviews it exactly."""
    review_nodes: int = 1_000
    """The length of a review's longest searches, which should take about a sixth of a second."""
    explain: Callable[[Any, Sequence[int], int, int], Mistake | None] | None = None
    """What the board shows to be wrong with the first of two cells, and not with the second."""
    promising: Callable[[Any, Sequence[int]], list[int]] | None = None
    """The cells that a review should try, where the legal ones are too many."""


SOLVER = Engine(solver.choose, search=None)
LINES = Engine(
    lines.choose,
    partial(lines.search, for_review=True),
    review_nodes=4_000,
    explain=lines.explain,
    promising=lines.promising,
)
ULTIMATE = Engine(ultimate.choose, ultimate.search, review_nodes=12_000, explain=ultimate.explain)

ENGINES: dict[Variant, Engine] = {
    "classic": SOLVER,
    "misere": SOLVER,
    "vanishing": SOLVER,
    "ultimate": ULTIMATE,
    "gomoku": LINES,
    "custom": LINES,
}


def choose(board: Board, moves: Sequence[int], level: Level, seed: bytes, seconds: float) -> int:
    """The cell that the board's engine plays at this level."""
    engine = ENGINES[board.variant]
    return engine.choose(board.rules, moves, level, random.Random(seed), Budget(seconds))


def estimate(board: Board, moves: Sequence[int], nodes: int) -> SearchResult:
    """The best move and an estimate of the position, on a board whose engine has a `search`."""
    search = ENGINES[board.variant].search
    assert search
    return search(board.rules, moves, Budget(math.inf, nodes), random.Random(0))
