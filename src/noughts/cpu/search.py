"""What the searches for the big boards have in common."""

from typing import Literal, NamedTuple

Level = Literal["easy", "medium", "hard", "master"]


class Budget(NamedTuple):
    """A search stops at whichever it reaches first."""

    seconds: float
    nodes: int | None = None
    """A search that this stops gives the same answer on any machine."""


class Verdict(NamedTuple):
    cell: int
    """The best move found."""
    edge: float
    """For the side to move: from -1, a sure loss, to 1, a sure win. An estimate in between."""
