"""The four levels: one search, held back by a count of positions and by slips."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from noughts.cpu.search import Budget, Level
from noughts.cpu.ultimate.alpha_beta import search
from noughts.cpu.ultimate.grid import Grid


class Handicap(NamedTuple):
    nodes: int
    slips: float
    """The share of moves that are played at random."""


HANDICAPS: dict[Level, Handicap] = {
    "easy": Handicap(nodes=0, slips=0.75),
    "medium": Handicap(nodes=10, slips=0.2),
    "hard": Handicap(nodes=300, slips=0),
}
ONE_SECOND = Budget(1.0)


def choose(
    moves: Sequence[int], level: Level, chance: random.Random, budget: Budget = ONE_SECOND
) -> int:
    """The cell that this level plays after these moves, which have not ended the game."""
    if handicap := HANDICAPS.get(level):
        if chance.random() < handicap.slips:
            # Passing up the winning move would look like pity, at any level.
            grid = Grid.after(moves)
            return chance.choice(grid.winning() or grid.legal())
        if budget.nodes is None or budget.nodes > handicap.nodes:
            budget = Budget(budget.seconds, handicap.nodes)
    return search(moves, budget, chance).cell
