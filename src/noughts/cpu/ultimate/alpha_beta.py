"""Iterative deepening alpha-beta, which spends its depth on the moves that look best."""

import math
import random
import time
from collections.abc import Hashable, Sequence
from contextlib import suppress

from noughts.cpu.search import Budget, Verdict
from noughts.cpu.ultimate.estimate import Option, options
from noughts.cpu.ultimate.grid import SYMMETRIES, Grid
from noughts.cpu.ultimate.small import Small
from noughts.rules.ultimate import CELLS

WIN = 1000.0
"""Less one for each move that it takes, so a win is hurried and a loss put off."""
PROVEN = WIN - 100
"""No estimate comes near this: a score beyond it is a forced result."""
HAIR = 1e-9
"""The width of a window that asks only whether a move is better than the best so far."""
EDGE_PER_SCORE = 2.5
"""Spreads the scores of undecided games over a verdict's range."""

SWING = 0.033
"""How far each move of depth might shift an estimate. What needs more is not searched."""
COMFORT = 0.11
"""How much further an estimate must clear its bound for the whole position to go unsearched."""
DEPTH_PER_RANK = 0.6
"""What a move's first search loses for each move that is tried before it."""
DEPTH_PER_SHORTFALL = 7.0
"""What it loses for each unit by which its estimate falls short of the best."""
CLOSING_DEPTH = 0.5
"""What a move that closes a board uses up, where any other uses one."""

MAX_DEPTH = 81
MAX_REMEMBERED = 100_000
NODES_BETWEEN_CLOCKS = 32


def search(moves: Sequence[int], budget: Budget, chance: random.Random) -> Verdict:
    """The best move that the budget finds after these moves, which have not ended the game."""
    deadline = time.perf_counter() + budget.seconds
    # The search always picks the same one of two mirror images, so chance turns the board first.
    turned = chance.choice(SYMMETRIES)
    cell, edge = _judge(Grid.after([turned[cell] for cell in moves]), deadline, budget.nodes)
    return Verdict(turned.index(cell), edge)


def _judge(grid: Grid, deadline: float, nodes: int | None) -> Verdict:
    if winning := grid.winning():
        return Verdict(winning[0], 1.0)
    candidates = options(*grid)
    if not candidates:
        return Verdict(grid.legal()[0], -1.0)

    tree = _Search(candidates, deadline, nodes)
    with suppress(_OutOfBudgetError):
        for depth in range(1, MAX_DEPTH):
            tree.deepen(grid.ours, grid.theirs, depth)
            if abs(tree.score) > PROVEN:
                break
    _, region, square, *_ = tree.choice
    return Verdict(CELLS[region][square], math.tanh(EDGE_PER_SCORE * tree.score))


class _OutOfBudgetError(Exception):
    pass


class _Search:
    """May be cut off at any node, so `choice` and its `score` are always fit to play."""

    def __init__(self, candidates: list[Option], deadline: float, nodes: int | None) -> None:
        self.choice, self.score = candidates[0], candidates[0][0]
        self._candidates = candidates
        self._top = self.score
        self._deadline = deadline
        self._nodes, self._max_nodes = 0, math.inf if nodes is None else nodes
        # Move orders seldom meet in this game, so remembering scores as well would gain little.
        self._best_at: dict[Hashable, Option] = {}

    def deepen(self, ours: list[Small], theirs: list[Small], depth: int) -> None:
        alpha = -WIN
        for rank, option in enumerate(self._candidates.copy()):
            estimate, region, _, sends_to, our_view, their_view = option
            if -WIN < alpha < -PROVEN:
                # Every move so far loses, so should the budget end now, any other is better.
                self.choice, self.score = option, estimate

            after = theirs.copy(), ours.copy(), sends_to
            after[0][region], after[1][region] = their_view, our_view
            if rank:
                cut = DEPTH_PER_RANK * rank + DEPTH_PER_SHORTFALL * (self._top - estimate)
                if -self._value(*after, depth - 1 - cut, -alpha - HAIR, -alpha, 1) <= alpha:
                    continue
            if (score := -self._value(*after, depth - 1, -WIN, -alpha, 1)) > alpha:
                self.choice, self.score, alpha = option, score, score
                self._candidates.insert(0, self._candidates.pop(rank))
        self.choice, self.score = self._candidates[0], alpha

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
        """The score for the side to move, who has no win in one: `options` never allows it."""
        self._nodes = nodes = self._nodes + 1
        if nodes > self._max_nodes or (
            not nodes % NODES_BETWEEN_CLOCKS and time.perf_counter() > self._deadline
        ):
            raise _OutOfBudgetError

        moves = options(ours, theirs, sent_to)
        if not moves:
            return ply - WIN if any(board.moves for board in ours) else 0.0
        top = moves[0][0]
        swing = SWING * depth if depth > 0 else 0.0
        if top - swing - COMFORT >= beta:
            return top

        key = (*ours, *theirs, sent_to) if depth > 0 else None
        if key and (remembered := self._best_at.get(key)):
            moves.remove(remembered)
            moves.insert(0, remembered)

        best = -WIN
        for rank, option in enumerate(moves):
            score, region, _, sends_to, our_view, their_view = option
            # Closing a board changes the weights too much for an estimate to be the last word.
            if score + swing > alpha and (depth > 0 or not our_view.moves):
                left = depth - (1 if our_view.moves else CLOSING_DEPTH)
                before = ours[region], theirs[region]
                ours[region], theirs[region] = our_view, their_view
                in_full = True
                if rank and left > 0:
                    cut = DEPTH_PER_RANK * rank + DEPTH_PER_SHORTFALL * (top - score)
                    score = -self._value(
                        theirs, ours, sends_to, left - cut, -alpha - HAIR, -alpha, ply + 1
                    )
                    in_full = score > alpha
                if in_full:
                    score = -self._value(theirs, ours, sends_to, left, -beta, -alpha, ply + 1)
                ours[region], theirs[region] = before

            if score > best:
                best = score
                if score > alpha:
                    alpha = score
                    if key and len(self._best_at) < MAX_REMEMBERED:
                        self._best_at[key] = option
                    if score >= beta:
                        break
        return best
