"""The types that all engines share."""

from typing import Literal, NamedTuple

Level = Literal["easy", "medium", "hard", "master"]


class Budget(NamedTuple):
    """The limits of a search, which stops at whichever it reaches first."""

    seconds: float
    nodes: int | None = None
    """A search that stops at this many positions gives the same answer on any machine."""


class SearchResult(NamedTuple):
    """A search's best move, and its estimate of the position."""

    cell: int
    """The best move found."""
    advantage: float
    """For the side to move: from -1, a sure loss, to 1, a sure win. An estimate in between."""
