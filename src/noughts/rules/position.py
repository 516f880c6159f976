"""The words that all variants share."""

from collections.abc import Hashable
from typing import Literal, Protocol

from msgspec import Struct

Mark = Literal["X", "O"]
Winner = Literal["X", "O", "draw"]
Reason = Literal["line", "full", "limit", "resigned", "timeout", "left"]

EMPTY = "."


class Outcome(Struct, frozen=True):
    winner: Winner
    reason: Reason
    line: tuple[int, ...] | None = None


class Position(Struct, frozen=True, gc=False):
    board: str
    """One character a cell, row by row."""
    moves: tuple[int, ...] = ()
    outcome: Outcome | None = None

    @property
    def turn(self) -> Mark:
        return "O" if len(self.moves) % 2 else "X"

    def is_empty(self, cell: int) -> bool:
        return 0 <= cell < len(self.board) and self.board[cell] == EMPTY

    def empty_cells(self) -> list[int]:
        return [cell for cell, mark in enumerate(self.board) if mark == EMPTY]

    def board_after(self, cell: int) -> str:
        return self.board[:cell] + self.turn + self.board[cell + 1 :]


class Extras(Struct, frozen=True, omit_defaults=True):
    """What a player should see, and could not tell from the marks without knowing the rules."""

    fading: tuple[int, ...] = ()
    """Marks that vanish with their owner's next move."""
    vanished: int | None = None
    """The cell that the last move emptied."""
    regions: tuple[Winner | None, ...] = ()
    """How each small board has ended, row by row."""


class Rules(Hashable, Protocol):
    rows: int
    columns: int
    start: Position

    def legal(self, position: Position) -> list[int]:
        """The playable cells: none once the position has an outcome."""

    def confined_to(self, position: Position) -> list[int] | None:
        """As `legal`, but None when every empty cell is playable, which saves listing them."""

    def play(self, position: Position, cell: int) -> Position:
        """The position after a move. The caller has checked that `cell` is legal."""

    def extras(self, position: Position) -> Extras | None:
        """None for a variant whose marks say it all."""
