"""A position, as the state of every window."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from noughts.cpu.lines.windows import DEAD, UNTOUCHED, Side, Windows, windows_of
from noughts.rules.in_a_row import InARow

Key = tuple[int, int]
"""The mover's marks and the opponent's, a bit for each cell."""
Fours = dict[int, set[int]]
"""For each move that makes a four, the cells that would then win."""

_WORTHLESS = bytes([UNTOUCHED, DEAD])


@dataclass(slots=True)
class WindowBoard:
    """A position to search. It is never changed: a copy is cheaper than undoing a move."""

    windows: Windows
    states: bytearray
    moves: tuple[int, ...]
    mover: Side
    opponent: Side
    key: Key

    @staticmethod
    def of(rules: InARow, moves: Sequence[int]) -> "WindowBoard":
        """The position after these moves."""
        windows = windows_of(rules)
        first, second = windows.sides
        start = WindowBoard(windows, bytearray(windows.blank), (), first, second, (0, 0))
        return reduce(WindowBoard.after, moves, start)

    @property
    def empty_count(self) -> int:
        """The number of empty cells."""
        return len(self.windows.cells) - len(self.moves)

    def after(self, cell: int) -> "WindowBoard":
        """The position after the mover plays this cell."""
        states, marked = self.states.copy(), self.mover.marked
        for window in self.windows.through[cell]:
            states[window] = marked[states[window]]
        own, other = self.key
        key = other, own | 1 << cell
        return WindowBoard(
            self.windows, states, (*self.moves, cell), self.opponent, self.mover, key
        )

    def wins(self, side: Side) -> set[int]:
        """The cells where this side would complete a line."""
        if side.four not in self.states:
            return set()
        return {gap.bit_length() - 1 for gap in self._gaps(side.four)}

    def fours(self, side: Side) -> Fours:
        """The moves that would give this side a four."""
        fours: Fours = {}
        for gaps in self._gaps(side.three):
            low, high = (gaps & -gaps).bit_length() - 1, gaps.bit_length() - 1
            fours.setdefault(low, set()).add(high)
            fours.setdefault(high, set()).add(low)
        return fours

    def estimate(self) -> int:
        """How much better the mover's windows are than the opponent's."""
        own = self.states.translate(self.mover.own_worth, _WORTHLESS)
        other = self.states.translate(self.mover.other_worth, _WORTHLESS)
        return sum(own) - sum(other)

    def priorities(self, cells: Iterable[int]) -> dict[int, int]:
        """How much a move would build and spoil, for those cells where it would do either."""
        by_window, readers = self.states.translate(self.mover.priority), self.windows.readers
        return {cell: total for cell in cells if (total := sum(readers[cell](by_window)))}

    def by_priority(self, cells: Iterable[int]) -> list[int]:
        """Those cells that have a priority, highest first."""
        priority = self.priorities(cells)
        return sorted(priority, key=priority.__getitem__, reverse=True)

    def empty(self) -> set[int]:
        """The empty cells."""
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
