"""The ultimate variant.

A *region* is one of its nine small boards, and a *square* is a cell counted within its region.
"""

from functools import cache
from operator import itemgetter

from noughts.rules.position import EMPTY, Extras, Outcome, Position, Rules, Winner

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))

CELLS = [[27 * (r // 3) + 3 * (r % 3) + 9 * (s // 3) + s % 3 for s in range(9)] for r in range(9)]
"""`CELLS[region][square]` is a cell of the 9 by 9 grid, which like any counts row by row."""
SQUARE_OF = {cell: square for region in CELLS for square, cell in enumerate(region)}
_SMALL_BOARDS = [itemgetter(*cells) for cells in CELLS]


class Ultimate(Rules):
    """Nine small boards. A move sends the opponent to the matching one; three in a row win."""

    rows = columns = 9
    start = Position(EMPTY * 81)

    def allowed_cells(self, position: Position) -> list[int]:
        """The empty cells of the region that the mover was sent to, or of any if that is closed."""
        in_play = [index for index, ended in enumerate(_regions(position.board)) if not ended]
        if position.moves and (sent_to := SQUARE_OF[position.moves[-1]]) in in_play:
            in_play = [sent_to]
        return sorted(c for region in in_play for c in CELLS[region] if position.board[c] == EMPTY)

    def play(self, position: Position, cell: int) -> Position:
        """Put down a mark. A line of won regions wins, and it is a draw once all are closed."""
        board, moves = position.board_after(cell), (*position.moves, cell)
        regions = _regions(board)
        for line in LINES:
            if regions[line[0]] == regions[line[1]] == regions[line[2]] == position.turn:
                centres = tuple(CELLS[index][4] for index in line)
                return Position(board, moves, Outcome(position.turn, "line", centres))
        return Position(board, moves, Outcome("draw", "full") if all(regions) else None)

    def extras(self, position: Position) -> Extras:
        """How each region has ended."""
        return Extras(regions=_regions(position.board))


def _regions(board: str) -> tuple[Winner | None, ...]:
    return tuple(_ending(marks_of(board)) for marks_of in _SMALL_BOARDS)


@cache  # A small board can look at most 3**9 ways.
def _ending(marks: tuple[str, ...]) -> Winner | None:
    for a, b, c in LINES:
        if marks[a] == marks[b] == marks[c] != EMPTY:
            return "X" if marks[a] == "X" else "O"
    return None if EMPTY in marks else "draw"
