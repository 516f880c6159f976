"""Exact reviews, for the variants that are solved."""

from collections.abc import Sequence

from noughts.cpu import solver
from noughts.cpu.review.result import (
    ADVANTAGE_TO_X,
    MAX_COSTLIEST,
    Evaluation,
    Review,
    ReviewedMove,
)
from noughts.cpu.search import Mistake
from noughts.rules import Board, Mark, Position, Rules, Variant, Winner, replay


def exact(board: Board, moves: Sequence[int], winner: Winner) -> Review:
    """Review a round with the solver's values."""
    rules = board.rules
    positions = replay(rules, moves)
    values = [solver.value_of(rules, position) for position in positions]
    evaluations = [
        Evaluation(v.winner, None if v.winner == "draw" else v.plies, ADVANTAGE_TO_X[v.winner])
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
