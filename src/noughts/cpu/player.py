"""A move or an opinion on any board. Worker processes run these, so arguments are plain data."""

import random
from collections.abc import Sequence

from noughts.cpu import lines, solver, ultimate
from noughts.cpu.search import Budget, Level, Verdict
from noughts.rules import Board, Position, Rules, replay
from noughts.rules.in_a_row import InARow

SIGHT: dict[Level, int] = {"easy": 0, "medium": 2, "hard": 4, "master": 1000}
"""How many plies ahead each level sees on a solved board. It plays perfectly that far."""


def choose(board: Board, moves: Sequence[int], level: Level, seed: bytes, seconds: float) -> int:
    rules, chance = board.rules, random.Random(seed)
    if board.variant in solver.SOLVED:
        return chance.choice(best_seen(rules, replay(rules, moves)[-1], SIGHT[level]))
    if isinstance(rules, InARow):
        return lines.choose(rules, moves, level, chance, Budget(seconds))
    return ultimate.choose(moves, level, chance, Budget(seconds))


def best_seen(rules: Rules, position: Position, sight: int) -> list[int]:
    """The moves that look best when every result more than `sight` plies off looks a draw."""
    if not sight:
        return rules.legal(position)
    appeals = {
        cell: solver.appeal(value, position.turn) if value.plies < sight else (0, 0)
        for cell, value in solver.replies(rules, position).items()
    }
    return [cell for cell, appeal in appeals.items() if appeal == max(appeals.values())]


def estimate(board: Board, moves: Sequence[int], seconds: float) -> Verdict:
    """For a board that is not solved."""
    rules, chance = board.rules, random.Random(0)
    if isinstance(rules, InARow):
        return lines.search(rules, moves, Budget(seconds), chance)
    return ultimate.search(moves, Budget(seconds), chance)
