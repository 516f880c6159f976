"""The vanishing variant."""

from noughts.rules.in_a_row import InARow
from noughts.rules.position import EMPTY, Extras, Outcome, Position

MARKS_KEPT = 6
"""Three each: the board is always the last six moves."""
MOVE_LIMIT = 100


class Vanishing(InARow):
    """Classic, except that a player's fourth mark removes their oldest."""

    def __init__(self) -> None:
        super().__init__(3, 3, 3)

    def play(self, position: Position, cell: int) -> Position:
        """Put down a mark and remove the oldest. The board never fills, so a limit draws."""
        board, moves = position.board_after(cell), (*position.moves, cell)
        if len(moves) > MARKS_KEPT:
            oldest = position.moves[-MARKS_KEPT]
            board = board[:oldest] + EMPTY + board[oldest + 1 :]
        if line := self.line_through(board, cell):
            return Position(board, moves, Outcome(position.turn, "line", line))
        return Position(
            board, moves, Outcome("draw", "limit") if len(moves) >= MOVE_LIMIT else None
        )

    def extras(self, position: Position) -> Extras:
        """The marks that go next, and the one that has just gone."""
        # A mark is its owner's oldest of three once four more moves have followed it.
        moves = position.moves
        return Extras(
            fading=() if position.outcome else moves[-MARKS_KEPT:-4],
            vanished=moves[-MARKS_KEPT - 1] if len(moves) > MARKS_KEPT else None,
        )
