"""Iterative deepening alpha-beta, which spends its depth on the moves that look best."""

import math
import random
import time
from collections.abc import Sequence
from contextlib import suppress

from noughts.cpu.search import Budget, Verdict
from noughts.cpu.ultimate.estimate import Option, options
from noughts.cpu.ultimate.grid import Grid
from noughts.cpu.ultimate.small import Small
from noughts.rules.ultimate import CELLS

WIN = 1000.0
"""Less one for each move that it takes, so a win is hurried and a loss put off."""
PROVEN = WIN - 100
"""No estimate comes near this: a score beyond it is a forced result."""

MARGIN = 0.06
"""How far each move of depth might shift an estimate. What needs more is not searched."""
REDUCTION = 10.0
"""The depth that a move loses for each unit by which it looks worse than the best."""
HAIR = 1e-9
"""The width of a window that asks only whether a move is better than the best so far."""

MAX_DEPTH = 81
MAX_REMEMBERED = 100_000
NODES_BETWEEN_CLOCKS = 64


class _OutOfBudgetError(Exception):
    pass


def search(moves: Sequence[int], budget: Budget, chance: random.Random) -> Verdict:
    """The best move that the budget finds after these moves, which have not ended the game."""
    deadline = time.perf_counter() + budget.seconds
    grid = Grid.after(moves)
    if winning := grid.winning():
        return Verdict(chance.choice(winning), 1.0)
    candidates = options(*grid)
    if not candidates:
        return Verdict(chance.choice(grid.legal()), -1.0)

    # Chance orders the moves that look alike, so that games differ.
    candidates.sort(key=lambda option: (-round(option[0], 6), chance.random()))
    tree = _Search(candidates, deadline, budget.nodes)
    with suppress(_OutOfBudgetError):
        for depth in range(1, MAX_DEPTH):
            tree.deepen(grid.ours, grid.theirs, depth)
            if abs(tree.score) > PROVEN:
                break
    _, region, square, *_ = candidates[0]
    return Verdict(CELLS[region][square], math.tanh(2 * tree.score))


class _Search:
    def __init__(self, candidates: list[Option], deadline: float, nodes: int | None) -> None:
        self.candidates = candidates
        self.score = candidates[0][0]
        self._deadline = deadline
        self._nodes, self._max_nodes = 0, math.inf if nodes is None else nodes
        self._remembered: dict[tuple[object, ...], tuple[float, float, float, list[Option]]] = {}

    def deepen(self, ours: list[Small], theirs: list[Small], depth: int) -> None:
        alpha = -WIN
        for rank, option in enumerate(self.candidates.copy()):
            _, region, _, sends_to, our_view, their_view = option
            before = ours[region], theirs[region]
            ours[region], theirs[region] = our_view, their_view
            if (
                not rank
                or -self._value(theirs, ours, sends_to, depth - 1, -alpha - HAIR, -alpha, 1) > alpha
            ):
                score = -self._value(theirs, ours, sends_to, depth - 1, -WIN, -alpha, 1)
                if score > alpha:
                    self.score = alpha = score
                    self.candidates.insert(0, self.candidates.pop(rank))
            ours[region], theirs[region] = before

    def _value(
        self,
        ours: list[Small],
        theirs: list[Small],
        sent_to: int,
        depth: float,
        alpha: float,
        beta: float,
        ply: int,
    ) -> float:
        self._nodes += 1
        if self._nodes > self._max_nodes or (
            not self._nodes % NODES_BETWEEN_CLOCKS and time.perf_counter() > self._deadline
        ):
            raise _OutOfBudgetError
        moves = options(ours, theirs, sent_to)
        if not moves:
            return ply - WIN if any(board.moves for board in ours) else 0.0
        best = -WIN
        for estimate, region, _, sends_to, our_view, their_view in moves:
            if depth <= 0 and our_view.moves:
                score = estimate
            else:
                before = ours[region], theirs[region]
                ours[region], theirs[region] = our_view, their_view
                score = -self._value(theirs, ours, sends_to, depth - 1, -beta, -alpha, ply + 1)
                ours[region], theirs[region] = before
            best = max(best, score)
            alpha = max(alpha, score)
            if alpha >= beta:
                break
        return best
