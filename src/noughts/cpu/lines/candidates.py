"""Which moves deserve a look, and in what order."""

from collections.abc import Iterator

from noughts.cpu.lines.board import Board
from noughts.cpu.lines.threats import forks, parries


def candidates(board: Board, width: int, *, with_fours: bool = True) -> list[int]:
    """The few moves most likely to be best, likeliest first. Empty if no line can be made."""
    if urgent := board.wins(board.mover) or board.wins(board.waiter):
        return board.hottest_first(urgent)[:1]
    their_fours = board.fours(board.waiter)
    if (stops := parries(their_fours)) is not None:
        # If nothing stops every fork, the game is probably lost, but it still needs a move.
        return board.hottest_first(stops or forks(their_fours)[:1])
    cells = board.nearby()
    if not with_fours:
        cells.difference_update(board.fours(board.mover))
    return (board.hottest_first(cells) or board.hottest_first(board.empty()))[:width]


def last_resorts(board: Board, tried: list[int]) -> Iterator[int]:
    """Every other move that might matter. A loss is proved only once these fail too."""
    if not board.wins(board.mover) and not board.wins(board.waiter):
        threatened = forks(board.fours(board.waiter))
        cells = set(board.fours(board.mover)) if threatened else board.empty()
        yield from board.hottest_first(cells.difference(tried))
