"""Exact values for the boards that are small enough to walk whole."""

from collections import defaultdict, deque
from functools import cache
from typing import NamedTuple

from noughts.rules import Mark, Position, Rules, Variant, Winner
from noughts.rules.vanishing import MARKS_KEPT, MOVE_LIMIT, Vanishing

SOLVED: tuple[Variant, ...] = ("classic", "misere", "vanishing")


class Value(NamedTuple):
    """How a position ends when both sides play their best."""

    winner: Winner
    plies: int
    """Moves until then. The winner hurries and the loser delays; 0 means that it is over."""
    line: tuple[int, ...] | None = None


def value_of(rules: Rules, position: Position) -> Value:
    if outcome := position.outcome:
        return Value(outcome.winner, 0, outcome.line)
    value, moves_left = solve(rules)[_key(rules, position)], MOVE_LIMIT - len(position.moves)
    # A win that takes longer than vanishing allows is a draw. No other round is that long.
    return value if value.plies <= moves_left else Value("draw", moves_left)


def replies(rules: Rules, position: Position) -> dict[int, Value]:
    """The value after each legal move."""
    return {cell: value_of(rules, rules.play(position, cell)) for cell in rules.legal(position)}


def appeal(value: Value, mover: Mark) -> tuple[int, int]:
    """Orders values as the mover likes them. The first part is 1, 0 or -1: win, draw or loss."""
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
    """Breadth first, so that each position is met by its shortest game, far from any limit."""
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
        return position.turn + bytes(position.moves[-MARKS_KEPT:]).decode()
    return position.board
