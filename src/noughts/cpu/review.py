"""The coach: what each move of a finished round was worth, and what would have been better."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from noughts.cpu import solver
from noughts.cpu.search import Verdict
from noughts.rules import Board, Mark, Position, Rules, Variant, Winner, replay

Why = Literal[
    "missed-block",
    "allowed-fork",
    "allowed-win",
    "own-line",
    "no-safe-cell",
    "missed-win",
    "missed-fork",
    "missed-forced-win",
]

MISTAKE = 0.5
"""How far an estimate must fall, of its range of 2, to be called a mistake and not noise."""

_EDGE: dict[Winner, float] = {"X": 1.0, "draw": 0.0, "O": -1.0}


class Worth(Struct):
    winner: Winner | None
    plies: int | None
    edge: float
    """From -1, O wins, to 1, X wins. An estimate has only this."""


class Remark(Struct):
    cell: int
    mark: Mark
    value: Worth
    """After the move."""
    better: int | None = None
    why: Why | None = None


class Review(Struct, rename="camel"):
    exact: bool
    start: Worth
    moves: list[Remark]
    losing_move: int | None


def exact(board: Board, moves: Sequence[int], winner: Winner) -> Review:
    rules = board.rules
    positions = replay(rules, moves)
    values = [solver.value_of(rules, position) for position in positions]
    worths = [
        Worth(v.winner, None if v.winner == "draw" else v.plies, _EDGE[v.winner]) for v in values
    ]
    remarks = []
    for index, cell in enumerate(moves):
        position, had, has = positions[index], values[index], values[index + 1]
        remark = Remark(cell, position.turn, worths[index + 1])
        if had.winner != has.winner:
            remark.better = _best_move(rules, position)
            remark.why = _explain(board.variant, position.turn, had, has)
        remarks.append(remark)

    # The last turn of the tide. A round given up while it could be held has no losing move.
    lost = winner != "draw" and values[-1].winner == winner
    turns = [index for index, remark in enumerate(remarks) if remark.why]
    return Review(True, worths[0], remarks, turns[-1] if lost and turns else None)


def estimated(positions: Sequence[Position], verdicts: Sequence[Verdict], winner: Winner) -> Review:
    """There is a verdict for each position that has no outcome.

    The move to blame is the loser's last into a proved loss, or else their greatest fall.
    """
    edges = [v.edge * _EDGE[p.turn] for p, v in zip(positions, verdicts, strict=False)]
    if outcome := positions[-1].outcome:
        edges.append(_EDGE[outcome.winner])
    worths = [Worth(None, None, round(edge, 2)) for edge in edges]

    remarks, falls = [], {}
    for index, (position, after) in enumerate(pairwise(positions)):
        remark = Remark(after.moves[-1], position.turn, worths[index + 1])
        fall = (edges[index] - edges[index + 1]) * _EDGE[position.turn]
        fatal = fall > 0 and edges[index + 1] == -_EDGE[position.turn]
        if (fatal or fall >= MISTAKE) and verdicts[index].cell != remark.cell:
            remark.better = verdicts[index].cell
            if winner not in ("draw", position.turn):
                falls[index] = (fatal, index if fatal else fall)
        remarks.append(remark)
    return Review(False, worths[0], remarks, max(falls, key=falls.__getitem__, default=None))


def _best_move(rules: Rules, position: Position) -> int:
    replies = solver.replies(rules, position)
    return max(replies, key=lambda cell: solver.appeal(replies[cell], position.turn))


def _explain(variant: Variant, mover: Mark, had: solver.Value, has: solver.Value) -> Why:
    """In classic every forced win comes down to a fork. In vanishing none does: the oldest mark
    goes as the line is made, so only the newer two count, and they threaten one cell at most."""
    if had.plies == 1 and had.winner == mover:
        return "missed-win"
    if has.winner == "draw":
        return "missed-fork" if variant == "classic" else "missed-forced-win"
    if variant == "misere":
        return "no-safe-cell" if has.plies else "own-line"
    if has.plies == 1:
        return "missed-block"
    return "allowed-fork" if variant == "classic" else "allowed-win"
