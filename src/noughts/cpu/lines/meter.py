"""Stops a search when its budget is spent."""

from math import inf
from time import monotonic

from noughts.cpu.search import Budget


class OutOfBudgetError(Exception):
    pass


class Meter:
    def __init__(self, budget: Budget) -> None:
        self._deadline = monotonic() + budget.seconds
        self._nodes_left = inf if budget.nodes is None else budget.nodes

    def count_node(self) -> None:
        # Reading the clock costs a fraction of a percent of a node, so every node does.
        self._nodes_left -= 1
        if self._nodes_left < 0 or monotonic() >= self._deadline:
            raise OutOfBudgetError
