"""Iterative deepening alpha-beta, which spends its depth on the moves that look best."""

import math
import random
import time
from collections.abc import Hashable, Sequence
from contextlib import suppress

from noughts.cpu.search import MAX_REMEMBERED, Budget, OutOfBudgetError, SearchResult
from noughts.cpu.ultimate.estimate import Candidate, safe_moves
from noughts.cpu.ultimate.grid import SYMMETRIES, Grid
from noughts.cpu.ultimate.small_board import SmallBoard
from noughts.rules import Rules
from noughts.rules.ultimate import CELLS

WIN = 1000.0
"""The score of a win, less one for each move, so a win is hurried and a loss put off."""
PROVED = WIN - 100
"""No estimate comes near this: a score beyond it is a forced result."""
NULL_WINDOW = 1e-9
"""The width of a window that asks only whether a move is better than the best so far."""
ADVANTAGE_PER_SCORE = 2.5
"""Spreads the scores of undecided games over the range of an advantage."""

MARGIN_PER_DEPTH = 0.033
"""How far each move of depth might shift an estimate. What needs more is not searched."""
CUTOFF_MARGIN = 0.11
"""How much further an estimate must clear its bound for the whole position to go unsearched."""
REDUCTION_PER_RANK = 0.6
"""What a move's first search loses for each move that is tried before it."""
REDUCTION_PER_SHORTFALL = 7.0
"""What it loses for each unit by which its estimate falls short of the best."""
CLOSING_DEPTH = 0.5
"""What a move that closes a board uses up, where any other uses one."""

MAX_DEPTH = 81
NODES_BETWEEN_CLOCKS = 32


def search(rules: Rules, moves: Sequence[int], budget: Budget, rng: random.Random) -> SearchResult:
    """The best move that the budget finds after these moves, which have not ended the game."""
    deadline = time.perf_counter() + budget.seconds
    # The search always picks the same one of two mirror images, so turn the board at random.
    turned = rng.choice(SYMMETRIES)
    result = _search_grid(Grid.after([turned[cell] for cell in moves]), deadline, budget.nodes)
    return result._replace(cell=turned.index(result.cell))


def _search_grid(grid: Grid, deadline: float, nodes: int | None) -> SearchResult:
    if winning := grid.winning():
        return SearchResult(winning[0], 1.0, 1)
    candidates = safe_moves(*grid)
    if not candidates:
        return SearchResult(grid.legal()[0], -1.0, 2)

    tree = _Search(candidates, deadline, nodes)
    with suppress(OutOfBudgetError):
        for depth in range(1, MAX_DEPTH):
            tree.deepen(grid.ours, grid.theirs, depth)
            if abs(tree.score) > PROVED:
                break
    _, region, square, *_ = tree.choice
    # A score counts the moves until the loser has no safe one. Two more end the game.
    plies = round(WIN - abs(tree.score)) + 2 if abs(tree.score) > PROVED else None
    return SearchResult(CELLS[region][square], math.tanh(ADVANTAGE_PER_SCORE * tree.score), plies)


class _Search:
    """One search. Whenever it is stopped, `choice` and `score` are its best answer so far."""

    def __init__(self, candidates: list[Candidate], deadline: float, nodes: int | None) -> None:
        self.choice, self.score = candidates[0], candidates[0][0]
        self._candidates = candidates
        self._top = self.score
        self._deadline = deadline
        self._nodes, self._max_nodes = 0, math.inf if nodes is None else nodes
        # Move orders seldom meet in this game, so remembering scores as well would gain little.
        self._best_at: dict[Hashable, Candidate] = {}

    def deepen(self, ours: list[SmallBoard], theirs: list[SmallBoard], depth: int) -> None:
        """Search every candidate to this depth, and put the best first."""
        alpha = -WIN
        for rank, candidate in enumerate(self._candidates.copy()):
            estimate, region, _, sends_to, our_view, their_view = candidate
            if -WIN < alpha < -PROVED:
                # Every move so far loses, so should the budget end now, any other is better.
                self.choice, self.score = candidate, estimate

            after = theirs.copy(), ours.copy(), sends_to
            after[0][region], after[1][region] = their_view, our_view
            if rank:
                cut = REDUCTION_PER_RANK * rank + REDUCTION_PER_SHORTFALL * (self._top - estimate)
                if -self._value(*after, depth - 1 - cut, -alpha - NULL_WINDOW, -alpha, 1) <= alpha:
                    continue
            if (score := -self._value(*after, depth - 1, -WIN, -alpha, 1)) > alpha:
                self.choice, self.score, alpha = candidate, score, score
                self._candidates.insert(0, self._candidates.pop(rank))
        self.choice, self.score = self._candidates[0], alpha

    def _value(
        self,
        ours: list[SmallBoard],
        theirs: list[SmallBoard],
        sent_to: int,
        depth: float,
        alpha: float,
        beta: float,
        ply: int,
    ) -> float:
        """The score for the side to move, who has no win in one: `safe_moves` never allows it."""
        self._nodes = nodes = self._nodes + 1
        if nodes > self._max_nodes or (
            not nodes % NODES_BETWEEN_CLOCKS and time.perf_counter() > self._deadline
        ):
            raise OutOfBudgetError

        moves = safe_moves(ours, theirs, sent_to)
        if not moves:
            return ply - WIN if any(board.moves for board in ours) else 0.0
        top = moves[0][0]
        margin = MARGIN_PER_DEPTH * depth if depth > 0 else 0.0
        if top - margin - CUTOFF_MARGIN >= beta:
            return top

        key = (*ours, *theirs, sent_to) if depth > 0 else None
        if key and (remembered := self._best_at.get(key)):
            moves.remove(remembered)
            moves.insert(0, remembered)

        best = -WIN
        for rank, candidate in enumerate(moves):
            score, region, _, sends_to, our_view, their_view = candidate
            # Closing a board changes the weights too much for an estimate to be the last word.
            if score + margin > alpha and (depth > 0 or not our_view.moves):
                left = depth - (1 if our_view.moves else CLOSING_DEPTH)
                before = ours[region], theirs[region]
                ours[region], theirs[region] = our_view, their_view
                in_full = True
                if rank and left > 0:
                    cut = REDUCTION_PER_RANK * rank + REDUCTION_PER_SHORTFALL * (top - score)
                    score = -self._value(
                        theirs, ours, sends_to, left - cut, -alpha - NULL_WINDOW, -alpha, ply + 1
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
                        self._best_at[key] = candidate
                    if score >= beta:
                        break
        return best
