"""The nine small boards together: what may be played, and what ends the game."""

from collections.abc import Sequence
from typing import NamedTuple

from noughts.cpu.ultimate.small_board import HAS_LINE, WON, SmallBoard, views
from noughts.rules.ultimate import CELLS, SQUARE_OF

REGION_OF = {cell: region for region, cells in enumerate(CELLS) for cell in cells}
ANYWHERE = 9
"""Where a side is sent by a move that points at a closed board."""
IN_PLAY = [*((region,) for region in range(9)), tuple(range(9))]
"""The regions to look in, by where a side is sent."""

SYMMETRIES = [
    [down * row + across * column for row in rows for column in columns]
    for down, across in ((9, 1), (1, 9))
    for rows in (range(9), range(8, -1, -1))
    for columns in (range(9), range(8, -1, -1))
]
"""Where each cell lands, for the eight ways to turn or mirror the grid. None changes the game."""


class Grid(NamedTuple):
    """A position. Each small board is held from both sides, so a turn swaps two lists."""

    ours: list[SmallBoard]
    theirs: list[SmallBoard]
    sent_to: int

    @classmethod
    def after(cls, moves: Sequence[int]) -> "Grid":
        """The position after these moves, with `ours` for the side to move."""
        ours, theirs = [0] * 9, [0] * 9
        for cell in moves:
            ours[REGION_OF[cell]] |= 1 << SQUARE_OF[cell]
            ours, theirs = theirs, ours
        our_views, their_views = zip(*map(views, ours, theirs), strict=True)
        bound = moves and our_views[SQUARE_OF[moves[-1]]].moves
        return cls([*our_views], [*their_views], SQUARE_OF[moves[-1]] if bound else ANYWHERE)

    def legal(self) -> list[int]:
        """The cells that may be played."""
        return [
            CELLS[region][square]
            for region in IN_PLAY[self.sent_to]
            for square, *_ in self.ours[region].moves
        ]

    def winning(self) -> list[int]:
        """The legal cells that win the game at once."""
        deciding = winning_regions(self.ours)
        return [
            CELLS[region][square]
            for region in IN_PLAY[self.sent_to]
            for square, _, _, after, _ in self.ours[region].moves
            if after is WON and region in deciding
        ]


def winning_regions(boards: list[SmallBoard]) -> list[int]:
    """The regions where this side would win the game with one move."""
    won = 0
    for region, board in enumerate(boards):
        if board is WON:
            won |= 1 << region
    return [region for region in _COMPLETING[won] if boards[region].winnable]


_COMPLETING = [
    [region for region in range(9) if HAS_LINE[won | 1 << region]] for won in range(len(HAS_LINE))
]
