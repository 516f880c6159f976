"""The coach: what each move of a finished round was worth, and what would have been better."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from noughts.cpu import solver
from noughts.cpu.search import Verdict
from noughts.rules import Board, Mark, Position, Rules, Winner, replay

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
        position, after = positions[index], positions[index + 1]
        remark = Remark(cell, position.turn, worths[index + 1])
        if values[index].winner != values[index + 1].winner:
            remark.better = _best_move(rules, position)
            remark.why = _explain(board, position, after)
        remarks.append(remark)

    # The last turn of the tide. A round given up while it could be held has no losing move.
    lost = winner != "draw" and values[-1].winner == winner
    turns = [index for index, remark in enumerate(remarks) if remark.why]
    return Review(True, worths[0], remarks, turns[-1] if lost and turns else None)


def estimated(positions: Sequence[Position], verdicts: Sequence[Verdict], winner: Winner) -> Review:
    """There is a verdict for each position that has no outcome."""
    edges = [v.edge * _EDGE[p.turn] for p, v in zip(positions, verdicts, strict=False)]
    if outcome := positions[-1].outcome:
        edges.append(_EDGE[outcome.winner])
    worths = [Worth(None, None, round(edge, 2)) for edge in edges]

    remarks, falls = [], {}
    for index, (position, after) in enumerate(pairwise(positions)):
        remark = Remark(after.moves[-1], position.turn, worths[index + 1])
        fall = (edges[index] - edges[index + 1]) * _EDGE[position.turn]
        if fall >= MISTAKE and verdicts[index].cell != remark.cell:
            remark.better = verdicts[index].cell
            if winner not in ("draw", position.turn):
                falls[index] = fall
        remarks.append(remark)
    return Review(False, worths[0], remarks, max(falls, key=falls.__getitem__, default=None))


def _best_move(rules: Rules, position: Position) -> int:
    replies = solver.replies(rules, position)
    return max(replies, key=lambda cell: solver.appeal(replies[cell], position.turn))


def _explain(board: Board, before: Position, after: Position) -> Why:
    rules = board.rules
    had, has = solver.value_of(rules, before), solver.value_of(rules, after)
    if has.winner == "draw" or (had.winner == before.turn and had.plies == 1):
        if had.plies == 1:
            return "missed-win"
        return "missed-fork" if _ends_in_a_fork(board, before) else "missed-forced-win"
    if board.variant == "misere":
        return "own-line" if after.outcome else "no-safe-cell"
    if has.plies == 1:
        return "missed-block"
    return "allowed-fork" if _ends_in_a_fork(board, after) else "allowed-win"


def _ends_in_a_fork(board: Board, position: Position) -> bool:
    """Whether this forced win comes down to two threats at once.

    In vanishing it may not: one threat is enough if the blocking mark is about to fade.
    """
    rules = board.rules
    while solver.value_of(rules, position).plies > 2:
        position = rules.play(position, _best_move(rules, position))
    threats = set()
    for defence in rules.legal(position):
        defended = rules.play(position, defence)
        threats |= {c for c in rules.legal(defended) if rules.play(defended, c).outcome}
    return board.variant != "misere" and len(threats) > 1
