"""The player and the search for classic, misère and vanishing, which are solved outright."""

import random

from noughts.cpu import solver
from noughts.rules import Mark, Position, Rules

PLIES_SEEN = 2


def choose(rules: Rules, position: Position, rng: random.Random) -> int:
    """Any move of a player who takes a win and blocks a line, but sees no further."""
    return rng.choice(solver.best_moves(rules, position, PLIES_SEEN))


def wins_within(rules: Rules, position: Position, mark: Mark, moves: int) -> bool:
    """Whether this side can force a win with at most so many more moves of its own."""
    winner, plies, _ = solver.value_of(rules, position)
    return winner == mark and (plies + (position.turn == mark)) // 2 <= moves
