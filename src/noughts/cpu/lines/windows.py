"""Windows: the stretches of cells that are just long enough for a line. Gomoku has 572.

All that matters about one fits in a byte: how many marks it holds, if they are all one side's.
A position is then a byte string, and `find` and `translate` survey it at the speed of C.
"""

from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from noughts.rules.in_a_row import InARow

UNTOUCHED = 0
DEAD = 255
"""Both sides have a mark in the window, so it will never be a line."""

REACH = 2
"""A move is near the play if it is within this many steps of a mark, along a line."""

# Bonuses by the number of marks that a window lacks. Its worth scores a position; its priority
# ranks the moves into it, which either build on it or kill it.
_WORTH_TO_MOVER = {3: 5, 2: 24, 1: 60}
_WORTH_TO_OPPONENT = {3: 3, 2: 14, 1: 40}
_PRIORITY_TO_MOVER = {3: 11, 2: 16, 1: 100}
_PRIORITY_TO_OPPONENT = {3: 7, 2: 14, 1: 100}


class Side(NamedTuple):
    """One player's view of the states of a window. The tables are indexed by state."""

    four: int
    three: int
    marked: bytes
    """The state once this side has put a mark in the window."""
    own_worth: bytes
    other_worth: bytes
    priority: bytes


class Windows:
    """Every window of a board, and lookups by cell. None of it changes during play."""

    def __init__(self, rules: InARow) -> None:
        self.cells = range(rules.rows * rules.columns)
        self.centre = rules.rows // 2 * rules.columns + rules.columns // 2
        self.sides = _side(0, rules.line), _side(1, rules.line)

        self.masks: list[int] = []
        """For each window, a bit for each of its cells."""
        self.through: list[list[int]] = [[] for _ in self.cells]
        """For each cell, the windows that it is in."""
        self.around: list[set[int]] = [set() for _ in self.cells]
        for track in rules.tracks:
            for index, cell in enumerate(track):
                self.around[cell].update(track[max(0, index - REACH) : index + REACH + 1])
            for start in range(len(track) - rules.line + 1):
                window = track[start : start + rules.line]
                for cell in window:
                    self.through[cell].append(len(self.masks))
                self.masks.append(sum(1 << cell for cell in window))

        # An `itemgetter` of one index returns no tuple, so each also reads a spare, dead window.
        self.blank = bytes([UNTOUCHED] * len(self.masks) + [DEAD])
        self.readers: list[Callable[[bytearray], tuple[int, ...]]] = [
            itemgetter(-1, *windows) for windows in self.through
        ]
        """For each cell, picks its windows' bytes out of a string with one for every window."""


windows_of = lru_cache(maxsize=16)(Windows)


def _side(player: int, line: int) -> Side:
    def state(owner: int, marks: int) -> int:
        return owner * line + marks if marks else UNTOUCHED

    marked = bytearray([DEAD] * 256)
    own_worth, other_worth, priority = bytearray(256), bytearray(256), bytearray(256)
    marked[UNTOUCHED], priority[UNTOUCHED] = state(player, 1), 1
    for marks in range(1, line):
        own, other, lacking = state(player, marks), state(1 - player, marks), line - marks
        marked[own] = state(player, marks + 1)
        own_worth[own] = marks + _WORTH_TO_MOVER.get(lacking, 0)
        other_worth[other] = marks + _WORTH_TO_OPPONENT.get(lacking, 0)
        priority[own] = 1 + 3 * marks + _PRIORITY_TO_MOVER.get(lacking, 0)
        priority[other] = 1 + 3 * marks + _PRIORITY_TO_OPPONENT.get(lacking, 0)
    tables = map(bytes, (marked, own_worth, other_worth, priority))
    return Side(state(player, line - 1), state(player, line - 2), *tables)
