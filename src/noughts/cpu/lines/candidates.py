"""Which moves to search, and in what order."""

from collections.abc import Iterator

from noughts.cpu.lines.board import WindowBoard
from noughts.cpu.lines.threats import fork_defences, forks


def candidates(board: WindowBoard, width: int, *, with_fours: bool = True) -> list[int]:
    """The few moves most likely to be best, likeliest first. Empty if no line can be made."""
    if urgent := board.wins(board.mover) or board.wins(board.opponent):
        return board.by_priority(urgent)[:1]
    their_fours = board.fours(board.opponent)
    if (stops := fork_defences(their_fours)) is not None:
        # If nothing stops every fork, the game is probably lost, but it still needs a move.
        return board.by_priority(stops or forks(their_fours)[:1])
    cells = board.nearby()
    if not with_fours:
        cells.difference_update(board.fours(board.mover))
    return (board.by_priority(cells) or board.by_priority(board.empty()))[:width]


def remaining_moves(board: WindowBoard, tried: list[int]) -> Iterator[int]:
    """Every other move that might matter. A loss is proved only once these fail too."""
    if not board.wins(board.mover) and not board.wins(board.opponent):
        threatened = forks(board.fours(board.opponent))
        cells = set(board.fours(board.mover)) if threatened else board.empty()
        yield from board.by_priority(cells.difference(tried))
