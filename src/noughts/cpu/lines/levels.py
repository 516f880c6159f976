"""The four levels. Each sees something that the one below overlooks."""

import random
from collections.abc import Sequence

from noughts.cpu.lines.alpha_beta import search
from noughts.cpu.lines.board import WindowBoard
from noughts.cpu.lines.candidates import candidates
from noughts.cpu.lines.threats import forks
from noughts.cpu.search import ONE_SECOND, Budget, Level
from noughts.rules.in_a_row import InARow

EASY_BLOCK_RATE = 0.7
"""How often Easy notices that it is about to lose."""
EASY_WIDTH = 10
MEDIUM_WIDTH = 3
HARD_DEPTH = 2


def choose(
    rules: InARow,
    moves: Sequence[int],
    level: Level,
    rng: random.Random,
    budget: Budget = ONE_SECOND,
) -> int:
    """The cell that this level plays after these moves, which have not ended the round."""
    match level:
        case "easy":
            return _easy(WindowBoard.of(rules, moves), rng)
        case "medium":
            return _medium(WindowBoard.of(rules, moves), rng)
        case "hard":
            return search(rules, moves, budget, rng, deepest=HARD_DEPTH).cell
        case "master":
            return search(rules, moves, budget, rng).cell


def _easy(board: WindowBoard, rng: random.Random) -> int:
    """Plays near the action and takes a win, but knows nothing of forks, and can miss a four."""
    if wins := board.wins(board.mover):
        return min(wins)
    blocks = board.wins(board.opponent)
    if blocks and rng.random() < EASY_BLOCK_RATE:
        return min(blocks)
    cells = board.by_priority(board.nearby() - blocks)[:EASY_WIDTH]
    return rng.choice(cells) if cells else _anywhere(board, rng)


def _medium(board: WindowBoard, rng: random.Random) -> int:
    """Makes and stops the threats that are on the board, but never looks ahead."""
    urgent = board.wins(board.mover) or board.wins(board.opponent)
    if not urgent and (winning := forks(board.fours(board.mover))):
        return rng.choice(winning)
    if ranked := board.priorities(candidates(board, MEDIUM_WIDTH)):
        # The power makes a close call a toss-up and a clear one almost certain.
        return rng.choices(list(ranked), [each**4 for each in ranked.values()])[0]
    return _anywhere(board, rng)


def _anywhere(board: WindowBoard, rng: random.Random) -> int:
    return rng.choice(sorted(board.nearby() or board.empty()))
