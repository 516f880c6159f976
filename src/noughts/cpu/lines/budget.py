"""Counting a search's time and nodes against its budget."""

from math import inf
from time import monotonic

from noughts.cpu.search import Budget, OutOfBudgetError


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
