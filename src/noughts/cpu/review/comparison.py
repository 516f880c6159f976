"""The comparison of a move that was played with others from the same position.

A move's *value* is the advantage to its mover after it, so exactly 1 or -1 is proved. The moves of
one comparison get searches of the same length with the same side to move, so that the engine's
bias is the same for each. The functions here search, and so belong in a worker process.
"""

from collections.abc import Sequence
from typing import NamedTuple

from noughts.cpu.engines import ENGINES, estimate
from noughts.cpu.search import Mistake, SearchResult
from noughts.rules import Board, Position

WON, LOST = 1.0, -1.0

MARGIN = 0.06
"""The least difference between values near 0 that is more than noise."""
LEAST_NODES = 10
"""A shorter search says too little about a move to recommend it."""
SECOND_CHOICE_SHARE = 8
"""How many times shorter the searches are that look for a second choice."""

_DECISIVE: set[Mistake | None] = {"missed-win", "missed-block", "open-three", "gave-game"}


class Comparison(NamedTuple):
    """The best move found in a position, beside the one that was played."""

    better: int
    better_value: float
    played_value: float
    visible: Mistake | None = None
    """What the board itself shows to be wrong with the move played, and right with `better`."""

    @property
    def cost(self) -> float:
        """How much of the advantage the move played gave up."""
        return self.better_value - self.played_value

    @property
    def is_decisive(self) -> bool:
        """Whether the rules alone show `better` to be better: it wins now, or loses later."""
        return self.visible in _DECISIVE and self.played_value != WON

    @property
    def is_clear(self) -> bool:
        """Whether `better` is better by more than noise."""
        return self.is_decisive or _clearly_above(self.better_value, self.played_value)

    @property
    def why(self) -> Mistake | None:
        """The gravest thing that is proved against the move played, given that `is_clear`."""
        if self.visible in _DECISIVE and self.visible != "open-three":
            return self.visible
        if self.played_value == LOST and self.better_value == WON:
            return "missed-forced-win"
        if self.played_value == LOST and not self.is_decisive:
            return "allowed-win"
        return self.visible


def compare(
    board: Board,
    position: Position,
    played: int,
    played_value: float,
    best: SearchResult,
    nodes: int,
) -> Comparison:
    """Compare a move with the best one that a search of its position found."""
    better, value = best.cell, played_value
    if abs(best.advantage) == WON:
        value = best.advantage
    elif better != played:
        value = value_of(board, position, better, nodes)

    if value == played_value == LOST != best.advantage:
        # The search stopped short of seeing that its choice loses, so another cell may hold.
        glance = nodes // SECOND_CHOICE_SHARE
        cells = [cell for cell in _promising(board, position) if cell not in (played, better)]
        if cells and glance >= LEAST_NODES:
            better = max(cells, key=lambda cell: value_of(board, position, cell, glance))
            value = value_of(board, position, better, nodes)

    if better == played or played_value == WON:
        return Comparison(played, played_value, played_value)
    return Comparison(better, value, played_value, _visible(board, position, played, better))


def alternatives(
    board: Board, position: Position, played: int, comparison: Comparison, nodes: int
) -> list[int]:
    """`better`, and the other cells that these nodes in all show to be nearly as good.

    Such a cell makes up half of the cost or more, and wins if `better` does.
    """
    better = comparison.better
    cells = [cell for cell in _promising(board, position) if cell not in (played, better)]
    each = nodes // (len(cells) + 2)
    if not cells or each < LEAST_NODES:
        return [better]
    if comparison.better_value == LOST:
        visible = comparison.visible
        return [better, *(c for c in cells if _visible(board, position, played, c) == visible)]

    # These searches are shorter than the comparison's. If they cannot see what is wrong with the
    # move played, they would pass others that have the same fault.
    high, low = (value_of(board, position, cell, each) for cell in (better, played))
    if not _clearly_above(high, low) or low > LOST == comparison.played_value:
        return [better]
    least = WON if comparison.better_value == WON else (high + low) / 2
    return [better, *(cell for cell in cells if value_of(board, position, cell, each) >= least)]


def value_of(board: Board, position: Position, cell: int, nodes: int) -> float:
    """The value of a move, by a search of the position after it."""
    after = board.rules.play(position, cell)
    if after.outcome:
        return {position.turn: WON, after.turn: LOST, "draw": 0.0}[after.outcome.winner]
    return -estimate(board, after.moves, nodes).advantage


def _clearly_above(high: float, low: float) -> bool:
    """Whether a difference is more than noise, which shrinks as values crowd towards 1 or -1."""
    return high - low > MARGIN * (1 - ((high + low) / 2) ** 2)


def _promising(board: Board, position: Position) -> Sequence[int]:
    promising = ENGINES[board.variant].promising
    return promising(board.rules, position.moves) if promising else board.rules.legal(position)


def _visible(board: Board, position: Position, played: int, better: int) -> Mistake | None:
    outcome = board.rules.play(position, better).outcome
    if outcome and outcome.winner == position.turn:
        return "missed-win"
    explain = ENGINES[board.variant].explain
    return explain(board.rules, position.moves, played, better) if explain else None
