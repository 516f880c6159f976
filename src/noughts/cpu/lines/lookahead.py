"""Alpha-beta over the most promising moves, one ply deeper each time until the budget is spent.

It is selective about good moves but not about lost positions: a side whose candidates all lose
goes on to try everything else. So a win or a loss that it reports is proved.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from math import copysign, tanh
from typing import NamedTuple

from noughts.cpu.lines.board import Board
from noughts.cpu.lines.candidates import candidates, last_resorts
from noughts.cpu.lines.meter import Meter, OutOfBudgetError
from noughts.cpu.lines.threats import forks, win_by_fours
from noughts.cpu.search import Budget, Verdict
from noughts.rules import InARow

WIN = 1_000_000
"""Less the number of marks on the board at the end, so that a sooner win is a better one."""
PROVED = WIN - 1_000

ROOT_WIDTH = 16
WIDTH = 8
FEW_CELLS = 16
"""With no more empty cells than this, every move is tried, and the search can be exact."""
MOST_FOURS = 30
MEMORY = 100_000
"""The most positions that one search remembers."""

CLEAR_LEAD = 150
"""The score that shows as an edge of about 0.7."""
SUREST_ESTIMATE = 0.95


class Known(NamedTuple):
    """What an earlier visit found out about a position."""

    depth: int
    at_least: int
    at_most: int
    cell: int


def search(
    rules: InARow,
    moves: Sequence[int],
    budget: Budget,
    chance: random.Random,
    *,
    deepest: int | None = None,
) -> Verdict:
    """The best move in a position that is not over. Chance picks among equals."""
    meter = Meter(budget)
    board = Board.of(rules, moves)
    if wins := board.wins(board.mover):
        return Verdict(min(wins), 1.0)
    cells = candidates(board, ROOT_WIDTH)
    if not cells:
        return Verdict(chance.choice(sorted(board.empty())), 0.0)
    chance.shuffle(cells)

    lookahead = Lookahead(board, board.hottest_first(cells), meter)
    with suppress(OutOfBudgetError):
        lookahead.deepen(deepest or board.room)
    return Verdict(lookahead.cells[0], _edge(lookahead.score))


class Lookahead:
    """One search. Whenever it is stopped, `cells[0]` and `score` are its best answer so far."""

    def __init__(self, root: Board, cells: list[int], meter: Meter) -> None:
        self.cells = cells
        self.score = root.estimate()
        self._root = root
        self._meter = meter
        self._known: dict[tuple[int, int], Known] = {}
        self._estimated = False

    def deepen(self, deepest: int) -> None:
        for depth in range(1, deepest + 1):
            self._estimated = False
            if self._wins_by_fours(runs=depth):
                return
            self._rank_moves(depth)
            forced = len(self.cells) == 1 and not last_resorts(self._root, self.cells)
            # A forced move needs no search, but the coach is owed a glance at where it leads.
            if abs(self.score) > PROVED or not self._estimated or (forced and depth > 1):
                return

    def _wins_by_fours(self, runs: int) -> bool:
        longest = MOST_FOURS
        while longest and (win := win_by_fours(self._root, self._meter, runs, longest)):
            self.cells, self.score = win[:1], _win_after(self._root, len(win))
            longest = len(win) - 1
        return self.score > PROVED

    def _rank_moves(self, depth: int) -> None:
        root, best = self._root, -WIN
        stubbornest = self.cells[0]
        for cell in _moves(root, self.cells, lambda: best < -PROVED):
            if best < -PROVED:
                # Every move so far loses, so one that is not yet examined is a better answer.
                self._prefer(cell)
            score = self._try(root, cell, depth, best, WIN)
            if score > best:
                best = score
                if score > -PROVED:
                    self._prefer(cell)
                    self.score = score
        if best < -PROVED:
            # The slowest loss is a string of futile fours. The move whose refutation took the
            # deepest search is likelier to go unpunished.
            self._prefer(stubbornest)
            self.score = best

    def _prefer(self, cell: int) -> None:
        self.cells = [cell, *(other for other in self.cells if other != cell)]

    def _score(self, board: Board, depth: int, alpha: int, beta: int) -> int:
        """For the mover: exact between alpha and beta, and otherwise a bound."""
        self._meter.count_node()
        if board.wins(board.mover):
            return _win_after(board, 0)
        if blocks := board.wins(board.waiter):
            return -self._score(board.after(min(blocks)), depth, -beta, -alpha)

        known = self._known.get(board.key)
        if known and (known.depth >= depth or known.at_least > PROVED or known.at_most < -PROVED):
            self._estimated |= known.depth < board.room
            if known.at_least >= beta or known.at_least == known.at_most:
                return known.at_least
            if known.at_most <= alpha:
                return known.at_most

        # The root's moves get the closest look, since one of them is about to be played.
        runs = 2 if depth > 1 and len(board.moves) == len(self._root.moves) + 1 else 1
        if win := win_by_fours(board, self._meter, runs, MOST_FOURS):
            return _win_after(board, len(win))
        if depth <= 0 and not forks(board.fours(board.waiter)):
            self._estimated = True
            return board.estimate()

        cells = candidates(board, WIDTH, with_fours=depth > 1)
        if not cells:
            return 0
        if known:
            cells = [known.cell, *(cell for cell in cells if cell != known.cell)]
        return self._best_of(board, cells, depth, alpha, beta)

    def _best_of(self, board: Board, cells: list[int], depth: int, alpha: int, beta: int) -> int:
        best, best_cell = -WIN, cells[0]
        for cell in _moves(board, cells, lambda: best < -PROVED):
            score = self._try(board, cell, depth, max(alpha, best), beta)
            if score > best:
                best, best_cell = score, cell
                if best >= beta or best > PROVED:
                    break
        if len(self._known) < MEMORY:
            at_least, at_most = best if best > alpha else -WIN, best if best < beta else WIN
            self._known[board.key] = Known(depth, at_least, at_most, best_cell)
        return best

    def _try(self, board: Board, cell: int, depth: int, alpha: int, beta: int) -> int:
        after = board.after(cell)
        # A four must not use up the last ply, or it would push any bad news out of sight.
        if depth > 1 or not after.wins(after.waiter):
            depth -= 1
        return -self._score(after, depth, -beta, -alpha)


def _moves(board: Board, cells: list[int], losing: Callable[[], bool]) -> Iterator[int]:
    """The candidates, and then the other moves for as long as they are needed."""
    yield from cells
    if board.room <= FEW_CELLS:
        yield from last_resorts(board, cells)
    elif losing():
        yield from takewhile(lambda _: losing(), last_resorts(board, cells))


def _win_after(board: Board, fours: int) -> int:
    return WIN - (len(board.moves) + 2 * fours + 1)


def _edge(score: int) -> float:
    if abs(score) > PROVED:
        return copysign(1.0, score)
    return SUREST_ESTIMATE * tanh(score / CLEAR_LEAD)
