"""The player and the exact search for gomoku.

The words are those of `noughts.cpu.lines`. The search leaves a move out only where the threats on
the board prove it useless, and the board is taken to be far from full.
"""

import random
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from noughts.cpu import lines
from noughts.cpu.lines.board import WindowBoard
from noughts.cpu.lines.threats import fork_defences, forks
from noughts.cpu.lines.windows import UNTOUCHED
from noughts.rules import Mark, Position, Rules
from noughts.rules.in_a_row import InARow


def choose(rules: Rules, position: Position, rng: random.Random) -> int:
    """A move of the Medium CPU, which answers threats but never looks ahead."""
    assert isinstance(rules, InARow)
    return lines.choose(rules, position.moves, "medium", rng)


def wins_within(rules: Rules, position: Position, mark: Mark, moves: int) -> bool:
    """Whether this side can force a win with at most so many more moves of its own."""
    assert isinstance(rules, InARow)
    board = _board(rules, position.moves)
    return moves > 0 and (_wins(board, moves) if position.turn == mark else _loses(board, moves))


@lru_cache(maxsize=1024)
def _board(rules: InARow, moves: tuple[int, ...]) -> WindowBoard:
    return _board(rules, moves[:-1]).after(moves[-1]) if moves else WindowBoard.of(rules, ())


def _wins(board: WindowBoard, moves: int) -> bool:
    if board.wins(board.mover):
        return True
    if moves == 1:
        return False
    cells: Iterable[int] = board.wins(board.opponent)
    if not cells:
        fours = board.fours(board.mover)
        if forks(fours):
            return True
        if moves == 2:
            return False
        # With no fork yet, a win in three must begin by making a four or a three.
        cells = [*fours, *_threes(board)] if moves == 3 else _likeliest_first(board)
    return any(_loses(board.after(cell), moves - 1) for cell in cells)


def _loses(board: WindowBoard, moves: int) -> bool:
    if board.wins(board.mover):
        return False
    cells: Iterable[int]
    if blocks := board.wins(board.opponent):
        if len(blocks) > 1:
            return True
        cells = blocks
    elif moves == 1:
        return False
    elif (stops := fork_defences(board.fours(board.opponent))) is not None:
        # A four of the defender's own puts the fork off, and may stop it for good.
        cells = [*stops, *board.fours(board.mover)]
    elif moves > 2 and _wins(_passed(board), moves):
        cells = _likeliest_first(board)
    else:
        return False  # Even a pass would hold, and a mark is never worse than a pass.
    return all(_wins(board.after(cell), moves) for cell in cells)


def _likeliest_first(board: WindowBoard) -> list[int]:
    """Every empty cell. Their order changes only how soon the answer is found."""
    priority = board.priorities(board.empty())
    return sorted(board.empty(), key=lambda cell: -priority.get(cell, 0))


def _passed(board: WindowBoard) -> WindowBoard:
    own, other = board.key
    return replace(board, mover=board.opponent, opponent=board.mover, key=(other, own))


def _threes(board: WindowBoard) -> Iterable[int]:
    """The moves that would give the mover a three."""
    marked = board.mover.marked
    two, window, cells = marked[marked[UNTOUCHED]], -1, 0
    while (window := board.states.find(two, window + 1)) >= 0:
        cells |= board.windows.masks[window]
    cells &= ~board.key[0]
    while cells:
        cell = cells.bit_length() - 1
        cells ^= 1 << cell
        yield cell
