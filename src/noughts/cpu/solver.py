"""Exact values for a board small enough to walk whole."""

from typing import NamedTuple

from noughts.rules import Mark, Position, Rules, Winner


class Value(NamedTuple):
    """How a position ends when both sides play their best."""

    winner: Winner
    plies: int
    """Moves until then. The winner hurries and the loser delays; 0 means that it is over."""
    line: tuple[int, ...] | None = None


def solve(rules: Rules) -> dict[str, Value]:
    """The value of every reachable board, for rules where the board is the whole position."""
    values: dict[str, Value] = {}

    def value_of(position: Position) -> Value:
        if position.board not in values:
            if outcome := position.outcome:
                values[position.board] = Value(outcome.winner, 0, outcome.line)
            else:
                replies = [value_of(rules.play(position, cell)) for cell in rules.legal(position)]
                best = max(replies, key=lambda value: _appeal(value, position.turn))
                values[position.board] = Value(best.winner, best.plies + 1)
        return values[position.board]

    value_of(rules.start)
    return values


def _appeal(value: Value, mover: Mark) -> tuple[int, int]:
    if value.winner == mover:
        return 1, -value.plies
    return (0 if value.winner == "draw" else -1), value.plies
