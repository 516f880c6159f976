"""The types that all engines share."""

from typing import Literal, NamedTuple, get_args

Level = Literal["easy", "medium", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""The CPU's levels, weakest first."""

MAX_REMEMBERED = 100_000
"""The most positions that a search's cache holds."""

Mistake = Literal[
    "missed-block",
    "allowed-fork",
    "allowed-win",
    "own-line",
    "no-safe-cell",
    "missed-win",
    "missed-fork",
    "missed-forced-win",
    "open-three",
    "gave-game",
    "gave-board",
    "missed-board",
]


class Budget(NamedTuple):
    """The limits of a search, which stops at whichever it reaches first."""

    seconds: float
    nodes: int | None = None
    """A search that stops at this many positions gives the same answer on any machine."""


ONE_SECOND = Budget(1.0)


class OutOfBudgetError(Exception):
    """Raised to stop a search, wherever it has got to."""


class SearchResult(NamedTuple):
    """A search's best move, and its estimate of the position."""

    cell: int
    """The best move found."""
    advantage: float
    """For the side to move: from -1, a sure loss, to 1, a sure win. An estimate in between."""
    plies: int | None = None
    """For a sure win or loss, the most moves that the winner needs, counting both sides'."""
