"""The misère variant."""

from noughts.rules.in_a_row import InARow
from noughts.rules.position import Outcome, Position


class Misere(InARow):
    """Classic, except that three in a row loses."""

    def __init__(self) -> None:
        super().__init__(3, 3, 3)

    def play(self, position: Position, cell: int) -> Position:
        """As in classic, but a line wins for the other player."""
        after = super().play(position, cell)
        if after.outcome and after.outcome.line:
            return Position(
                after.board, after.moves, Outcome(after.turn, "line", after.outcome.line)
            )
        return after
