"""Three in a row wins."""

from noughts.rules.position import EMPTY, Outcome, Position

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
LINES_THROUGH = [[line for line in LINES if cell in line] for cell in range(9)]


class Classic:
    rows = columns = 3
    start = Position(EMPTY * 9)

    def legal(self, position: Position) -> list[int]:
        return [] if position.outcome else position.empty_cells()

    def play(self, position: Position, cell: int) -> Position:
        board, moves = position.board_after(cell), (*position.moves, cell)
        for a, b, c in LINES_THROUGH[cell]:
            if board[a] == board[b] == board[c]:
                return Position(board, moves, Outcome(position.turn, "line", (a, b, c)))
        return Position(board, moves, None if EMPTY in board else Outcome("draw", "full"))
