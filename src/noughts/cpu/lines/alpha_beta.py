"""Alpha-beta over the most promising moves, one ply deeper each time until the budget is spent.

It is selective about good moves but not about lost positions: a side whose candidates all lose
goes on to try everything else. So a win or a loss that it reports is proved.
"""

import random
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from math import copysign, tanh
from statistics import fmean
from typing import NamedTuple

from noughts.cpu.lines.board import Key, WindowBoard
from noughts.cpu.lines.budget import BudgetTracker
from noughts.cpu.lines.candidates import candidates, remaining_moves
from noughts.cpu.lines.threats import forks, win_by_fours
from noughts.cpu.search import MAX_REMEMBERED, Budget, OutOfBudgetError, SearchResult
from noughts.rules.in_a_row import InARow

WIN = 1_000_000
"""The score of a win, less the number of marks at the end, so that a sooner win is better."""
PROVED = WIN - 1_000

ROOT_WIDTH = 16
WIDTH = 8
"""Candidates at the root, and below it."""
FEW_CELLS = 16
"""With no more empty cells than this, every move is tried, and the search can be exact."""
MOST_FOURS = 30
"""The longest series of fours to look for."""
FORCED_MOVE_DEPTH = 2
"""The depth of search that estimates the position when the move is forced."""

CLEAR_LEAD = 150
"""The score that shows as an advantage of about 0.7."""
MAX_ESTIMATE = 0.95


class CacheEntry(NamedTuple):
    """The bounds on a position's score, and its best move, from an earlier visit."""

    depth: int
    at_least: int
    at_most: int
    cell: int

    def usable_score(self, depth: int, alpha: int, beta: int) -> int | None:
        """A score that makes another visit needless, if there is one."""
        if self.depth >= depth or self.at_least > PROVED or self.at_most < -PROVED:
            if self.at_least >= beta or self.at_least == self.at_most:
                return self.at_least
            if self.at_most <= alpha:
                return self.at_most
        return None


def search(
    rules: InARow,
    moves: Sequence[int],
    budget: Budget,
    rng: random.Random,
    *,
    deepest: int | None = None,
    for_review: bool = False,
) -> SearchResult:
    """The best move in a position that is not over. `rng` picks among equals.

    `for_review` asks for an advantage that can be compared with another search's. A forced move
    then gets the whole budget, and an estimate is the mean of the last two depths, since each depth
    flatters the side that moves last in it.
    """
    tracker = BudgetTracker(budget)
    board = WindowBoard.of(rules, moves)
    if wins := board.wins(board.mover):
        return SearchResult(min(wins), 1.0, 1)
    cells = candidates(board, ROOT_WIDTH)
    if not cells:
        return SearchResult(rng.choice(sorted(board.empty())), 0.0)
    rng.shuffle(cells)

    deepest = deepest or board.empty_count
    if not for_review and len(cells) == 1 and not list(remaining_moves(board, cells)):
        deepest = min(deepest, FORCED_MOVE_DEPTH)
    tree = AlphaBeta(board, board.by_priority(cells), tracker)
    with suppress(OutOfBudgetError):
        tree.deepen(deepest)
    if abs(tree.score) > PROVED:
        return SearchResult(tree.cell, copysign(1, tree.score), WIN - abs(tree.score) - len(moves))
    score = fmean(tree.scores[-2:]) if for_review else tree.score
    return SearchResult(tree.cell, MAX_ESTIMATE * tanh(score / CLEAR_LEAD))


class AlphaBeta:
    """One search. Whenever it is stopped, `cell` and `score` are its best answer so far."""

    def __init__(self, root: WindowBoard, cells: list[int], tracker: BudgetTracker) -> None:
        self.cell, self.score = cells[0], root.estimate()
        self.scores = [self.score]
        """The score at each depth that was finished, or the last alone once it is exact."""
        self._root, self._cells, self._tracker = root, cells, tracker
        self._cache: dict[Key, CacheEntry] = {}
        self._estimated = False
        """Whether any line of play stopped short of the end, so that depth could tell more."""

    def deepen(self, deepest: int) -> None:
        """Search one ply deeper at a time, up to `deepest` or until the result is exact."""
        for depth in range(1, deepest + 1):
            self._estimated = False
            if not self._take_win_by_fours(runs=depth):
                self._take_best_move(depth)
            if abs(self.score) > PROVED or not self._estimated:
                self.scores = [self.score]
                return
            self.scores.append(self.score)

    def _take_win_by_fours(self, runs: int) -> bool:
        longest = MOST_FOURS
        while longest and (win := win_by_fours(self._root, self._tracker, runs, longest)):
            self.cell, self.score = win[0], _win_after(self._root, len(win))
            longest = len(win) - 1
        return self.score > PROVED

    def _take_best_move(self, depth: int) -> None:
        root, favourite, best = self._root, self.cell, -WIN
        cells = self._cells = _with_first(favourite, self._cells)
        for count, cell in enumerate(chain(cells, remaining_moves(root, cells)), 1):
            if best < -PROVED:
                # All so far lose, so an unexamined candidate is a better answer. If they all
                # lose, the one that took the deepest search to refute may yet go unpunished.
                self.cell = cell if count <= len(cells) else favourite
            score = self._try(root, cell, depth, best, WIN)
            if score > max(best, -PROVED):
                self.cell, self.score = cell, score
            best = max(best, score)
            if _seen_enough(root, best, candidates_left=count < len(cells)):
                break
        if best < -PROVED:
            self.cell, self.score = favourite, best

    def _try(self, board: WindowBoard, cell: int, depth: int, alpha: int, beta: int) -> int:
        after = board.after(cell)
        # A four must not use up the last ply, or it could hide a loss just beyond it.
        if depth > 1 or not after.wins(after.opponent):
            depth -= 1
        return -self._score(after, depth, -beta, -alpha)

    def _score(self, board: WindowBoard, depth: int, alpha: int, beta: int) -> int:
        """The mover's score: exact between alpha and beta, and otherwise a bound."""
        self._tracker.count_node()
        if board.wins(board.mover):
            return _win_after(board, 0)
        if blocks := board.wins(board.opponent):
            return -self._score(board.after(min(blocks)), depth, -beta, -alpha)

        entry = self._cache.get(board.key)
        if entry and (score := entry.usable_score(depth, alpha, beta)) is not None:
            self._estimated |= entry.depth < board.empty_count
            return score

        # Replies to the root's moves get a closer look, since one is about to be played.
        runs = max(depth, 1) if board.empty_count == self._root.empty_count - 1 else 1
        if win := win_by_fours(board, self._tracker, runs, MOST_FOURS):
            return _win_after(board, len(win))
        # Under threat of a fork, an estimate means nothing until the threat has been answered.
        if depth <= 0 and not forks(board.fours(board.opponent)):
            self._estimated = True
            return board.estimate()

        cells = candidates(board, WIDTH, with_fours=depth > 1)
        if not cells:
            return 0
        if entry:
            cells = _with_first(entry.cell, cells)
        return self._best_of(board, cells, depth, alpha, beta)

    def _best_of(
        self, board: WindowBoard, cells: list[int], depth: int, alpha: int, beta: int
    ) -> int:
        best, best_cell = -WIN, cells[0]
        for count, cell in enumerate(chain(cells, remaining_moves(board, cells)), 1):
            score = self._try(board, cell, depth, max(alpha, best), beta)
            if score > best:
                best, best_cell = score, cell
            if best >= beta or _seen_enough(board, best, candidates_left=count < len(cells)):
                break
        if len(self._cache) < MAX_REMEMBERED:
            at_least = best if best > alpha else -WIN
            at_most = best if best < beta else WIN
            self._cache[board.key] = CacheEntry(depth, at_least, at_most, best_cell)
        return best


def _seen_enough(board: WindowBoard, best: int, *, candidates_left: bool) -> bool:
    if best > PROVED:
        return True
    return not candidates_left and best > -PROVED and board.empty_count > FEW_CELLS


def _with_first(first: int, cells: list[int]) -> list[int]:
    return [first, *(cell for cell in cells if cell != first)]


def _win_after(board: WindowBoard, fours: int) -> int:
    return WIN - (len(board.moves) + 2 * fours + 1)
