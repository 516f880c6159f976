"""The player and the exact search for ultimate."""

import random
from collections.abc import Iterator
from functools import cache

from noughts.cpu.ultimate.grid import ANYWHERE, IN_PLAY, Grid
from noughts.cpu.ultimate.small_board import WON, SmallBoard
from noughts.rules import Mark, Position, Rules
from noughts.rules.ultimate import CELLS, LINES

NEVER = 99
"""The number of marks that would win a small board which cannot be won."""


def choose(rules: Rules, position: Position, rng: random.Random) -> int:
    """A move of a player who likes to win small boards, and dislikes giving them away."""
    grid = Grid.after(position.moves)
    if winning := grid.winning():
        return winning[0]
    weights = {}
    for cell, after in _children(grid):
        gains = after.theirs.count(WON) > grid.ours.count(WON)
        gives = any(after.ours[region].winnable for region in IN_PLAY[after.sent_to])
        weights[cell] = 1 if after.winning() else 100 * (20 if gains else 1) * (1 if gives else 5)
    return rng.choices(list(weights), list(weights.values()))[0]


def wins_within(rules: Rules, position: Position, mark: Mark, moves: int) -> bool:
    """Whether this side can force a win with at most so many more moves of its own."""
    grid = Grid.after(position.moves)
    return _wins(grid, moves) if position.turn == mark else _loses(grid, moves)


def _wins(grid: Grid, moves: int) -> bool:
    if _marks_to_win_round(grid.ours) > moves:
        return False
    if grid.winning():
        return True
    return moves > 1 and any(_loses(after, moves - 1) for _, after in _children(grid))


def _loses(grid: Grid, moves: int) -> bool:
    # This also covers a drawn round, in which no line of boards can be won.
    if _marks_to_win_round(grid.theirs) > moves or grid.winning():
        return False
    return all(_wins(after, moves) for _, after in _children(grid))


def _children(grid: Grid) -> Iterator[tuple[int, Grid]]:
    """Each legal move, and the position after it."""
    for region in IN_PLAY[grid.sent_to]:
        for square, _, _, our_view, their_view in grid.ours[region].moves:
            ours, theirs = grid.ours.copy(), grid.theirs.copy()
            ours[region], theirs[region] = our_view, their_view
            sent_to = square if ours[square].moves else ANYWHERE
            yield CELLS[region][square], Grid(theirs, ours, sent_to)


def _marks_to_win_round(boards: list[SmallBoard]) -> int:
    """The moves that a side would need if it could play anywhere, unopposed."""
    needed = [_marks_to_win_board(board) for board in boards]
    return min(needed[a] + needed[b] + needed[c] for a, b, c in LINES)


@cache  # A small board can look at most 3**9 ways.
def _marks_to_win_board(board: SmallBoard) -> int:
    if board is WON:
        return 0
    return min((1 + _marks_to_win_board(after) for *_, after, _ in board.moves), default=NEVER)
