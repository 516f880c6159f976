"""The four levels: one search, held back by a count of positions and by random moves."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from noughts.cpu.search import ONE_SECOND, Budget, Level
from noughts.cpu.ultimate.alpha_beta import search
from noughts.cpu.ultimate.grid import Grid
from noughts.rules import Rules


class Handicap(NamedTuple):
    """What makes a level weaker than Master."""

    nodes: int
    random_rate: float
    """The share of moves that are played at random."""


HANDICAPS: dict[Level, Handicap] = {
    "easy": Handicap(nodes=0, random_rate=0.75),
    "medium": Handicap(nodes=10, random_rate=0.2),
    "hard": Handicap(nodes=300, random_rate=0),
}


def choose(
    rules: Rules,
    moves: Sequence[int],
    level: Level,
    rng: random.Random,
    budget: Budget = ONE_SECOND,
) -> int:
    """The cell that this level plays after these moves, which have not ended the game."""
    if handicap := HANDICAPS.get(level):
        if rng.random() < handicap.random_rate:
            # Every level takes a win: to pass one up would look deliberate.
            grid = Grid.after(moves)
            return rng.choice(grid.winning() or grid.legal())
        if budget.nodes is None or budget.nodes > handicap.nodes:
            budget = Budget(budget.seconds, handicap.nodes)
    return search(rules, moves, budget, rng).cell
