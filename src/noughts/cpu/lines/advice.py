"""The coach's advice in gomoku and custom, from the threats on the board and with no search."""

from collections.abc import Sequence

from noughts.cpu.lines.board import WindowBoard
from noughts.cpu.lines.candidates import candidates
from noughts.cpu.lines.threats import forks
from noughts.cpu.search import Mistake
from noughts.rules.in_a_row import InARow

PROMISING_WIDTH = 20
OPEN_THREE_LINE = 5
"""Only where five in a row win does an open three have three marks."""


def promising(rules: InARow, moves: Sequence[int]) -> list[int]:
    """The cells that might be good moves, which on a big board are few of the empty ones."""
    board = WindowBoard.of(rules, moves)
    return sorted(board.wins(board.mover)) or candidates(board, PROMISING_WIDTH)


def explain(rules: InARow, moves: Sequence[int], played: int, better: int) -> Mistake | None:
    """The threat that `played` left standing and `better` stops, if there is one."""
    board = WindowBoard.of(rules, moves)
    worse, instead, opponent = board.after(played), board.after(better), board.opponent
    if instead.wins(opponent):
        return None
    if worse.wins(opponent):
        return "missed-block"
    ignored = not worse.wins(board.mover) and _has_open_three(rules, worse)
    return "open-three" if ignored and not forks(instead.fours(opponent)) else None


def _has_open_three(rules: InARow, board: WindowBoard) -> bool:
    """Whether the mover can make four in a row with both ends free. Not every fork is that."""
    if rules.line != OPEN_THREE_LINE:
        return False
    for cell in forks(board.fours(board.mover)):
        other, own = board.after(cell).key
        for track in rules.tracks:
            if cell in track:
                marks = ("+" if own >> c & 1 else "-" if other >> c & 1 else "." for c in track)
                if ".++++." in "".join(marks):
                    return True
    return False
