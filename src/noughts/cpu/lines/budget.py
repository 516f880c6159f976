"""The limits of a search: time, nodes and memory."""

from math import inf
from time import monotonic

from noughts.cpu.search import Budget

MAX_REMEMBERED = 100_000
"""The most positions that a cache holds. A second's search meets far fewer."""


class OutOfBudgetError(Exception):
    """Raised to stop a search, wherever it has got to."""


class BudgetTracker:
    """What is left of one search's budget."""

    def __init__(self, budget: Budget) -> None:
        self._deadline = monotonic() + budget.seconds
        self._nodes_left = inf if budget.nodes is None else budget.nodes

    def count_node(self) -> None:
        """Spend one node, and raise `OutOfBudgetError` if the budget has run out."""
        # Reading the clock costs next to nothing beside a node, so every node does.
        self._nodes_left -= 1
        if self._nodes_left < 0 or monotonic() >= self._deadline:
            raise OutOfBudgetError
