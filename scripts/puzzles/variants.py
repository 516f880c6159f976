"""How each variant's puzzles are found, and how many of each length are wanted."""

import random
from collections.abc import Callable
from typing import NamedTuple

from noughts.rules import Board, Mark, Position, Rules, Variant
from scripts.puzzles import gomoku, small, ultimate


class Recipe(NamedTuple):
    """What the generator needs to know about one variant."""

    variant: Variant
    choose: Callable[[Rules, Position, random.Random], int]
    """Plays both sides of the rounds that the positions come from."""
    search: Callable[[Rules, Position, Mark, int], bool]
    """Answers `wins_within` for a round that is not over."""
    moves_played: range
    """How far into a round a puzzle may be."""
    max_first_moves: int
    """The most first moves that may win."""
    counts: dict[int, int]
    """The most puzzles for each N. Classic and misère may run out of positions first."""

    @property
    def rules(self) -> Rules:
        """The variant's rules."""
        return Board(self.variant).rules

    def wins_within(self, position: Position, mark: Mark, moves: int) -> bool:
        """Whether this side has won, or can force a win with at most so many more moves."""
        if position.outcome:
            return position.outcome.winner == mark
        return self.search(self.rules, position, mark, moves)


RECIPES = [
    Recipe("classic", small.choose, small.wins_within, range(2, 7), 3, {1: 2, 2: 24, 3: 9}),
    Recipe("misere", small.choose, small.wins_within, range(1, 7), 4, {1: 2, 2: 36, 3: 18, 4: 2}),
    Recipe(
        "vanishing",
        small.choose,
        small.wins_within,
        range(5, 20),
        1,
        {1: 2, 2: 14, 3: 23, 4: 21, 5: 15},
    ),
    Recipe(
        "ultimate",
        ultimate.choose,
        ultimate.wins_within,
        range(25, 49),
        2,
        {1: 2, 2: 25, 3: 36, 4: 21},
    ),
    Recipe(
        "gomoku", gomoku.choose, gomoku.wins_within, range(8, 31), 2, {1: 1, 2: 9, 3: 41, 4: 27}
    ),
]
