"""The engine for boards so small that every position can be given its exact value."""

import random
from collections import defaultdict, deque
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from noughts.cpu.search import Budget, Level
from noughts.rules import Mark, Position, Rules, Winner, replay
from noughts.rules.vanishing import MARKS_KEPT, MOVE_LIMIT, Vanishing

DEPTHS: dict[Level, int] = {"easy": 0, "medium": 2, "hard": 4, "master": 1000}
"""How many plies ahead each level sees. It plays perfectly that far."""

_SYMMETRIES = [
    bytes.maketrans(bytes(range(9)), bytes(map(int, image)))
    for cells in ("012345678", "630741852", "210543876", "036147258")
    for image in (cells, cells[::-1])
]
"""The eight ways to turn or mirror a board of nine cells. A reversed list is a half turn."""


class Value(NamedTuple):
    """How a position ends when both sides play their best."""

    winner: Winner
    plies: int
    """Moves until then. The winner hurries and the loser delays; 0 means that it is over."""
    line: tuple[int, ...] | None = None


def choose(
    rules: Rules, moves: Sequence[int], level: Level, rng: random.Random, budget: Budget
) -> int:
    """Any of the moves that look best to this level. It is a lookup, and ignores the budget."""
    return rng.choice(best_moves(rules, replay(rules, moves)[-1], DEPTHS[level]))


def best_moves(rules: Rules, position: Position, depth: int) -> list[int]:
    """The moves that look best when every result more than `depth` plies away looks a draw."""
    if not depth:
        return rules.legal(position)
    keys = {
        cell: preference(value, position.turn) if value.plies < depth else (0, 0)
        for cell, value in replies(rules, position).items()
    }
    return [cell for cell, key in keys.items() if key == max(keys.values())]


def value_of(rules: Rules, position: Position) -> Value:
    """The exact value of a position."""
    if outcome := position.outcome:
        return Value(outcome.winner, 0, outcome.line)
    value, moves_left = solve(rules)[_key(rules, position)], MOVE_LIMIT - len(position.moves)
    # A win that takes longer than vanishing allows is a draw. No other round is that long.
    return value if value.plies <= moves_left else Value("draw", moves_left)


def replies(rules: Rules, position: Position) -> dict[int, Value]:
    """The value after each legal move."""
    return {cell: value_of(rules, rules.play(position, cell)) for cell in rules.legal(position)}


def preference(value: Value, mover: Mark) -> tuple[int, int]:
    """A sort key: higher is better for the mover. It begins 1, 0 or -1, for a win, draw or loss."""
    if value.winner == "draw":
        return 0, 0
    return (1, -value.plies) if value.winner == mover else (-1, value.plies)


@cache
def solve(rules: Rules) -> dict[str, Value]:
    """The value of every reachable position. Where marks never vanish, the key is the board.

    Vanishing can go round in circles, so this works back from the wins instead of recursing.
    Taking them nearest first is what makes each win the fastest and each loss the slowest.
    """
    positions, parents = _walk(rules)
    values = {
        key: Value(position.outcome.winner, 0, position.outcome.line)
        for key, position in positions.items()
        if position.outcome
    }
    escapes = {key: len(rules.legal(position)) for key, position in positions.items()}
    decided = deque(key for key, value in values.items() if value.winner != "draw")
    while decided:
        child = decided.popleft()
        winner, plies, _ = values[child]
        for key in parents[child]:
            escapes[key] -= 1
            if key not in values and (positions[key].turn == winner or not escapes[key]):
                values[key] = Value(winner, plies + 1)
                decided.append(key)
    for key, position in positions.items():
        if key not in values:
            endless = isinstance(rules, Vanishing)
            values[key] = Value("draw", MOVE_LIMIT if endless else len(position.empty_cells()))
    return values


def _walk(rules: Rules) -> tuple[dict[str, Position], dict[str, list[str]]]:
    """Every position and its parents, by key. Breadth first, so that none is near a move limit."""
    positions = {_key(rules, rules.start): rules.start}
    parents = defaultdict[str, list[str]](list)
    unexplored = deque(positions.items())
    while unexplored:
        key, position = unexplored.popleft()
        for cell in rules.legal(position):
            child = rules.play(position, cell)
            child_key = _key(rules, child)
            parents[child_key].append(key)
            if child_key not in positions:
                positions[child_key] = child
                unexplored.append((child_key, child))
    return positions, parents


def _key(rules: Rules, position: Position) -> str:
    if isinstance(rules, Vanishing):
        # Its turned and mirrored positions share a key, so it is solved eight times as fast.
        marks = bytes(position.moves[-MARKS_KEPT:])
        return position.turn + min(map(marks.translate, _SYMMETRIES)).decode()
    return position.board
