"""The limits of a search: time, nodes and memory."""

from math import inf
from time import monotonic

from noughts.cpu.search import Budget

MEMORY = 100_000
"""The most positions that a table remembers. A second's search meets far fewer."""


class OutOfBudgetError(Exception):
    """Unwinds a search from wherever it has got to."""


class BudgetTracker:
    def __init__(self, budget: Budget) -> None:
        self._deadline = monotonic() + budget.seconds
        self._nodes_left = inf if budget.nodes is None else budget.nodes

    def count_node(self) -> None:
        # Reading the clock costs next to nothing beside a node, so every node does.
        self._nodes_left -= 1
        if self._nodes_left < 0 or monotonic() >= self._deadline:
            raise OutOfBudgetError
