"""Reviews of finished rounds: the value of each move, and what would have been better."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from noughts.cpu import solver
from noughts.cpu.search import SearchResult
from noughts.rules import Board, Mark, Position, Rules, Variant, Winner, replay

Mistake = Literal[
    "missed-block",
    "allowed-fork",
    "allowed-win",
    "own-line",
    "no-safe-cell",
    "missed-win",
    "missed-fork",
    "missed-forced-win",
    "open-three",
    "gave-game",
    "gave-board",
    "missed-board",
]

MAX_COSTLIEST = 3
MISTAKE_THRESHOLD = 0.5
"""How far an estimate must fall, of its range of 2, to be called a mistake and not noise."""

_ADVANTAGE_TO_X: dict[Winner, float] = {"X": 1.0, "draw": 0.0, "O": -1.0}


class Evaluation(Struct):
    """Who wins a position with best play, and in how many moves; or only an estimate."""

    winner: Winner | None
    plies: int | None
    edge: float
    """The advantage to X: from -1, O wins, to 1, X wins. An estimate has only this."""


class ReviewedMove(Struct):
    """A move that was played and, if it was a mistake, a better one."""

    cell: int
    mark: Mark
    value: Evaluation
    """After the move."""
    better: int | None = None
    why: Mistake | None = None
    """In an estimate, only if it is proved."""
    alternatives: list[int] = []
    """The cells accepted as better, `better` among them. An estimate may leave good ones out."""


class Review(Struct, rename="camel"):
    """The coach's review of a round. Its values are estimates unless it is `exact`."""

    exact: bool
    start: Evaluation
    moves: list[ReviewedMove]
    losing_move: int | None
    costliest: list[int]
    """The indexes of the loser's costliest moves, worst first. Each has a `better`."""


def exact(board: Board, moves: Sequence[int], winner: Winner) -> Review:
    """Review a round with the solver's values."""
    rules = board.rules
    positions = replay(rules, moves)
    values = [solver.value_of(rules, position) for position in positions]
    evaluations = [
        Evaluation(v.winner, None if v.winner == "draw" else v.plies, _ADVANTAGE_TO_X[v.winner])
        for v in values
    ]
    reviewed = []
    for index, cell in enumerate(moves):
        position, before, after = positions[index], values[index], values[index + 1]
        move = ReviewedMove(cell, position.turn, evaluations[index + 1])
        if before.winner != after.winner:
            move.alternatives = _best_moves(rules, position)
            move.better = move.alternatives[0]
            move.why = _explain(board.variant, position.turn, before, after)
        reviewed.append(move)

    # The losing move is the last that changed the result.
    # A round given up while it could be held has no losing move.
    lost = winner != "draw" and values[-1].winner == winner
    mistakes = [index for index, move in enumerate(reviewed) if move.why]
    losing_move = mistakes[-1] if lost and mistakes else None

    def rank(index: int) -> tuple[bool, float, int]:
        cost = abs(evaluations[index].edge - evaluations[index + 1].edge)
        return index == losing_move, cost, index

    by_loser = [index for index in mistakes if winner not in ("draw", reviewed[index].mark)]
    costliest = sorted(by_loser, key=rank, reverse=True)[:MAX_COSTLIEST]
    return Review(True, evaluations[0], reviewed, losing_move, costliest)


def estimated(
    positions: Sequence[Position], results: Sequence[SearchResult], winner: Winner
) -> Review:
    """Review a round from a search result for each position that has no outcome.

    The losing move is the loser's last into a proved loss, or else their greatest fall.
    """
    advantages = [
        r.advantage * _ADVANTAGE_TO_X[p.turn] for p, r in zip(positions, results, strict=False)
    ]
    if outcome := positions[-1].outcome:
        advantages.append(_ADVANTAGE_TO_X[outcome.winner])
    evaluations = [Evaluation(None, None, round(edge, 2)) for edge in advantages]

    reviewed, falls = [], {}
    for index, (position, after) in enumerate(pairwise(positions)):
        move = ReviewedMove(after.moves[-1], position.turn, evaluations[index + 1])
        fall = (advantages[index] - advantages[index + 1]) * _ADVANTAGE_TO_X[position.turn]
        fatal = fall > 0 and advantages[index + 1] == -_ADVANTAGE_TO_X[position.turn]
        if (fatal or fall >= MISTAKE_THRESHOLD) and results[index].cell != move.cell:
            move.better = results[index].cell
            move.alternatives = [move.better]
            if winner not in ("draw", position.turn):
                falls[index] = (fatal, index if fatal else fall)
        reviewed.append(move)
    costliest = sorted(falls, key=falls.__getitem__, reverse=True)[:MAX_COSTLIEST]
    return Review(False, evaluations[0], reviewed, next(iter(costliest), None), costliest)


def _best_moves(rules: Rules, position: Position) -> list[int]:
    """The cells that keep the best result there is, the quickest win first."""
    replies = solver.replies(rules, position)
    cells = sorted(
        replies, key=lambda cell: solver.preference(replies[cell], position.turn), reverse=True
    )
    return [cell for cell in cells if replies[cell].winner == replies[cells[0]].winner]


def _explain(variant: Variant, mover: Mark, before: solver.Value, after: solver.Value) -> Mistake:
    """The kind of mistake that a move was, from the values before and after it.

    In classic every forced win comes down to a fork. In vanishing none does: the oldest mark
    goes as the line is made, so only the newer two count, and they threaten one cell at most.
    """
    if before.plies == 1 and before.winner == mover:
        return "missed-win"
    if after.winner == "draw":
        return "missed-fork" if variant == "classic" else "missed-forced-win"
    if variant == "misere":
        return "no-safe-cell" if after.plies else "own-line"
    if after.plies == 1:
        return "missed-block"
    return "allowed-fork" if variant == "classic" else "allowed-win"
