"""The rules a second time, from docs/games.md, so that no test asks the server to mark itself."""

SIZES = {"ultimate": (9, 9, 3), "gomoku": (15, 15, 5)}


class Replay:
    """One round. Plain and slow, where the server's rules are quick."""

    def __init__(self, settings, moves=()):
        self.variant = settings["variant"]
        if self.variant == "custom":
            self.rows, self.columns, self.line = (settings[k] for k in ("rows", "columns", "line"))
        else:
            self.rows, self.columns, self.line = SIZES.get(self.variant, (3, 3, 3))
        self.board = "." * (self.rows * self.columns)
        self.moves = []
        self.outcome = None
        """The winner and the reason, once the board has decided."""
        self._marks = {}
        self._small_boards = {}
        for cell in moves:
            self.play(cell)

    @property
    def turn(self):
        return "XO"[len(self.moves) % 2]

    def allows(self, cell):
        if self.outcome or cell not in range(len(self.board)) or self.board[cell] != ".":
            return False
        if self.variant != "ultimate" or not self.moves:
            return True
        small_board, _ = _within_ultimate(cell)
        _, sent_to = _within_ultimate(self.moves[-1])
        closed = self._small_boards
        return small_board not in closed and (small_board == sent_to or sent_to in closed)

    def play(self, cell):
        if not self.allows(cell):
            raise ValueError(f"{cell} may not follow {self.moves}")
        mark = self.turn
        self._put(cell, mark)
        self.moves.append(cell)
        if self.variant == "vanishing" and len(self.moves) >= 7:
            self._put(self.moves[-7], ".")
        judge = self._judge_ultimate if self.variant == "ultimate" else self._judge
        self.outcome = judge(cell, mark)

    def _put(self, cell, mark):
        self.board = self.board[:cell] + mark + self.board[cell + 1 :]
        self._marks[divmod(cell, self.columns)] = mark

    def _judge(self, cell, mark):
        if _longest_line(self._marks, divmod(cell, self.columns)) >= self.line:
            return self.turn if self.variant == "misere" else mark, "line"
        if self.variant == "vanishing" and len(self.moves) == 100:
            return "draw", "limit"
        return None if "." in self.board else ("draw", "full")

    def _judge_ultimate(self, cell, mark):
        small_board, square = _within_ultimate(cell)
        squares = {
            (row % 3, column % 3): owner
            for (row, column), owner in self._marks.items()
            if (row // 3, column // 3) == small_board
        }
        if _longest_line(squares, square) == 3:
            self._small_boards[small_board] = mark
            if _longest_line(self._small_boards, small_board) == 3:
                return mark, "line"
        elif len(squares) == 9:
            self._small_boards[small_board] = "draw"
        return ("draw", "full") if len(self._small_boards) == 9 else None


def _within_ultimate(cell):
    """The small board and the square on it, each as a row and a column."""
    row, column = divmod(cell, 9)
    return (row // 3, column // 3), (row % 3, column % 3)


def _longest_line(marks, through):
    def reach(down, across):
        steps, (row, column) = 1, through
        while marks.get((row + steps * down, column + steps * across)) == marks[through]:
            steps += 1
        return steps - 1

    directions = (0, 1), (1, 0), (1, 1), (1, -1)
    return max(1 + reach(down, across) + reach(-down, -across) for down, across in directions)
