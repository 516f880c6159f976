"""A position, as the state of every window."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from noughts.cpu.lines.windows import DEAD, UNTOUCHED, Side, Windows, windows_of
from noughts.rules.in_a_row import InARow

Key = tuple[int, int]
"""The mover's marks and the waiter's, a bit for each cell."""
Fours = dict[int, set[int]]
"""For each move that makes a four, the cells that would then win."""

_WORTHLESS = bytes([UNTOUCHED, DEAD])


@dataclass(slots=True)
class Board:
    """Never changed once made: a copy is so cheap that a search has no moves to take back."""

    windows: Windows
    states: bytearray
    moves: tuple[int, ...]
    mover: Side
    waiter: Side
    key: Key

    @staticmethod
    def of(rules: InARow, moves: Sequence[int]) -> "Board":
        windows = windows_of(rules)
        first, second = windows.sides
        start = Board(windows, bytearray(windows.blank), (), first, second, (0, 0))
        return reduce(Board.after, moves, start)

    @property
    def room(self) -> int:
        """The number of empty cells."""
        return len(self.windows.cells) - len(self.moves)

    def after(self, cell: int) -> "Board":
        states, marked = self.states.copy(), self.mover.marked
        for window in self.windows.through[cell]:
            states[window] = marked[states[window]]
        own, other = self.key
        key = other, own | 1 << cell
        return Board(self.windows, states, (*self.moves, cell), self.waiter, self.mover, key)

    def wins(self, side: Side) -> set[int]:
        """The cells where this side would complete a line."""
        if side.four not in self.states:
            return set()
        return {gap.bit_length() - 1 for gap in self._gaps(side.four)}

    def fours(self, side: Side) -> Fours:
        fours: Fours = {}
        for gaps in self._gaps(side.three):
            low, high = (gaps & -gaps).bit_length() - 1, gaps.bit_length() - 1
            fours.setdefault(low, set()).add(high)
            fours.setdefault(high, set()).add(low)
        return fours

    def estimate(self) -> int:
        """How much better the mover's windows are than the waiter's."""
        own = self.states.translate(self.mover.own_worth, _WORTHLESS)
        other = self.states.translate(self.mover.other_worth, _WORTHLESS)
        return sum(own) - sum(other)

    def heat(self, cells: Iterable[int]) -> dict[int, int]:
        """How much a move would build and spoil, for those cells where it would do either."""
        heats, readers = self.states.translate(self.mover.heat), self.windows.readers
        return {cell: heat for cell in cells if (heat := sum(readers[cell](heats)))}

    def hottest_first(self, cells: Iterable[int]) -> list[int]:
        heat = self.heat(cells)
        return sorted(heat, key=heat.__getitem__, reverse=True)

    def empty(self) -> set[int]:
        return set(self.windows.cells).difference(self.moves)

    def nearby(self) -> set[int]:
        """The empty cells near a mark, or near the centre if there is no mark yet."""
        around = [self.windows.around[cell] for cell in self.moves or [self.windows.centre]]
        return set().union(*around).difference(self.moves)

    def _gaps(self, state: int) -> Iterator[int]:
        """The empty cells, as bits, of each window in this state."""
        empty = ~(self.key[0] | self.key[1])
        window = -1
        while (window := self.states.find(state, window + 1)) >= 0:
            yield self.windows.masks[window] & empty
