"""So many in a row, or more, wins. Classic, gomoku and custom differ only in their numbers."""

from noughts.rules.position import EMPTY, Outcome, Position, Rules

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


class InARow(Rules):
    """The `Rules` of a board on which `line` marks in a row win."""

    def __init__(self, rows: int, columns: int, line: int) -> None:
        self.rows, self.columns, self.line = rows, columns, line
        self.start = Position(EMPTY * (rows * columns))
        self.tracks = [track for track in self._tracks() if len(track) >= line]
        """Every row, column and diagonal that is long enough to hold a line."""
        self._through: list[list[slice]] = [[] for _ in self.start.board]
        for track in self.tracks:
            cut = slice(track.start, track.stop, track.step)
            for cell in track:
                self._through[cell].append(cut)

    def play(self, position: Position, cell: int) -> Position:
        """Put down a mark. A line wins, and a full board is a draw."""
        board, moves = position.board_after(cell), (*position.moves, cell)
        could_be_won = len(moves) >= 2 * self.line - 1  # Only then has X enough marks.
        if could_be_won and (line := self.line_through(board, cell)):
            return Position(board, moves, Outcome(position.turn, "line", line))
        return Position(board, moves, None if EMPTY in board else Outcome("draw", "full"))

    def line_through(self, board: str, cell: int) -> tuple[int, ...] | None:
        """The line that the mark just put on this cell has made, if any."""
        mark = board[cell]
        run = mark * self.line
        for cut in self._through[cell]:
            if run in (marks := board[cut]):
                first = marks.index(run)
                end = len(marks) - len(marks[first:].lstrip(mark))
                return tuple(range(len(board))[cut][first:end])
        return None

    def _tracks(self) -> list[range]:
        def inside(row: int, column: int) -> bool:
            return 0 <= row < self.rows and 0 <= column < self.columns

        tracks = []
        for down, across in DIRECTIONS:
            step = down * self.columns + across
            for cell in range(self.rows * self.columns):
                row, column = divmod(cell, self.columns)
                if not inside(row - down, column - across):
                    length = 1
                    while inside(row + length * down, column + length * across):
                        length += 1
                    tracks.append(range(cell, cell + length * step, step))
        return tracks
