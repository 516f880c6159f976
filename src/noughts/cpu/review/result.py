"""A review, as it is sent to the client."""

from msgspec import Struct

from noughts.cpu.search import Mistake
from noughts.rules import Mark, Winner

MAX_COSTLIEST = 3

ADVANTAGE_TO_X: dict[Winner, float] = {"X": 1.0, "draw": 0.0, "O": -1.0}


class Evaluation(Struct):
    """Who wins a position with best play, and in how many moves; or only an estimate."""

    winner: Winner | None
    plies: int | None
    edge: float
    """The advantage to X: from -1, O wins, to 1, X wins. An estimate has only this."""


class ReviewedMove(Struct):
    """A move that was played and, if it was a mistake, a better one."""

    cell: int
    mark: Mark
    value: Evaluation
    """After the move."""
    better: int | None = None
    why: Mistake | None = None
    """In an estimate, only if it is proved."""
    alternatives: list[int] = []
    """The cells accepted as better, `better` among them. An estimate may leave good ones out."""


class Review(Struct, rename="camel"):
    """The coach's review of a round. Its values are estimates unless it is `exact`."""

    exact: bool
    start: Evaluation
    moves: list[ReviewedMove]
    losing_move: int | None
    costliest: list[int]
    """The indexes of the loser's costliest moves, worst first. Each has a `better`."""
