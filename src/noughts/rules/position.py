"""The types that all variants share: a position, its outcome, and the `Rules` base class."""

from abc import ABC, abstractmethod
from typing import Literal, final

from msgspec import Struct

Mark = Literal["X", "O"]
Winner = Literal["X", "O", "draw"]
Reason = Literal["line", "full", "limit", "resigned", "timeout", "left", "agreed"]

EMPTY = "."


class Outcome(Struct, frozen=True):
    """How a round ended. `line` is the cells to highlight."""

    winner: Winner
    reason: Reason
    line: tuple[int, ...] | None = None


class Position(Struct, frozen=True, gc=False):
    """A round at one moment. It is immutable."""

    board: str
    """One character a cell, row by row."""
    moves: tuple[int, ...] = ()
    outcome: Outcome | None = None

    @property
    def turn(self) -> Mark:
        """The mark that moves next."""
        return "O" if len(self.moves) % 2 else "X"

    def is_empty(self, cell: int) -> bool:
        """Whether this cell is on the board and has no mark."""
        return 0 <= cell < len(self.board) and self.board[cell] == EMPTY

    def empty_cells(self) -> list[int]:
        """The cells with no mark, playable or not."""
        return [cell for cell, mark in enumerate(self.board) if mark == EMPTY]

    def board_after(self, cell: int) -> str:
        """The board with the mover's mark put on this cell."""
        return self.board[:cell] + self.turn + self.board[cell + 1 :]


class Extras(Struct, frozen=True, omit_defaults=True):
    """What a player should see, and could not tell from the marks without knowing the rules."""

    fading: tuple[int, ...] = ()
    """Marks that vanish with their owner's next move."""
    vanished: int | None = None
    """The cell that the last move emptied."""
    regions: tuple[Winner | None, ...] = ()
    """How each small board has ended, row by row."""


class Rules(ABC):
    """The rules of a variant, as pure functions of a position."""

    rows: int
    columns: int
    start: Position

    @abstractmethod
    def play(self, position: Position, cell: int) -> Position:
        """The position after a move. The caller has checked that `cell` is legal."""

    def allowed_cells(self, position: Position) -> list[int] | None:
        """The empty cells that may be played in a round that is not over, or None for any."""
        return None

    def extras(self, position: Position) -> Extras | None:
        """What to show besides the marks, or None if there is nothing."""
        return None

    @final
    def confined_to(self, position: Position) -> list[int] | None:
        """As `legal`, but None when every empty cell is playable, which saves listing them."""
        if position.outcome:
            return []
        cells = self.allowed_cells(position)
        return None if cells is None or len(cells) == position.board.count(EMPTY) else cells

    @final
    def allows(self, position: Position, cell: int) -> bool:
        """Whether this cell is playable."""
        cells = self.confined_to(position)
        return position.is_empty(cell) if cells is None else cell in cells

    @final
    def legal(self, position: Position) -> list[int]:
        """The playable cells: none once the position has an outcome."""
        cells = self.confined_to(position)
        return position.empty_cells() if cells is None else cells
