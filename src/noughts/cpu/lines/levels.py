"""The four levels. Each sees something that the one below overlooks."""

import random
from collections.abc import Sequence

from noughts.cpu.lines.board import Board
from noughts.cpu.lines.candidates import candidates
from noughts.cpu.lines.lookahead import search
from noughts.cpu.lines.threats import forks
from noughts.cpu.search import Budget, Level
from noughts.rules.in_a_row import InARow

EASY_BLOCKS = 0.7
"""How often Easy notices that it is about to lose."""
EASY_WIDTH = 10
MEDIUM_WIDTH = 3
HARD_DEPTH = 2
ONE_SECOND = Budget(1.0)


def choose(
    rules: InARow,
    moves: Sequence[int],
    level: Level,
    chance: random.Random,
    budget: Budget = ONE_SECOND,
) -> int:
    match level:
        case "easy":
            return _easy(Board.of(rules, moves), chance)
        case "medium":
            return _medium(Board.of(rules, moves), chance)
        case "hard":
            return search(rules, moves, budget, chance, deepest=HARD_DEPTH).cell
        case "master":
            return search(rules, moves, budget, chance).cell


def _easy(board: Board, chance: random.Random) -> int:
    """Plays near the action and takes a win, but knows nothing of forks, and can miss a four."""
    if wins := board.wins(board.mover):
        return min(wins)
    blocks = board.wins(board.waiter)
    if blocks and chance.random() < EASY_BLOCKS:
        return min(blocks)
    cells = board.hottest_first(board.nearby() - blocks)[:EASY_WIDTH]
    return chance.choice(cells) if cells else _anywhere(board, chance)


def _medium(board: Board, chance: random.Random) -> int:
    """Makes and stops the threats that are on the board, but never looks ahead."""
    urgent = board.wins(board.mover) or board.wins(board.waiter)
    if not urgent and (winning := forks(board.fours(board.mover))):
        return chance.choice(winning)
    if heat := board.heat(candidates(board, MEDIUM_WIDTH)):
        # The power makes a close call a toss-up and a clear one almost certain.
        return chance.choices(list(heat), [each**4 for each in heat.values()])[0]
    return _anywhere(board, chance)


def _anywhere(board: Board, chance: random.Random) -> int:
    return chance.choice(sorted(board.nearby() or board.empty()))
