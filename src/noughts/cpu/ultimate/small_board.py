"""The small boards of ultimate, each with what the search asks about it worked out once.

A side's marks are nine bits, one a square.
"""

from dataclasses import dataclass
from functools import cache

from noughts.rules.ultimate import LINES

FULL = 0b111_111_111
_LINES = [sum(1 << square for square in line) for line in LINES]
HAS_LINE = [any(marks & line == line for line in _LINES) for marks in range(FULL + 1)]

BEST_SQUARE_RATE = 0.37
"""How often a side picks the best square. Otherwise it minds where the square leads instead."""
NEXT_MOVE_RATE = 0.905
"""How likely a small board is to see another move before the game ends."""
WORTH_EXPONENT = 1.35
"""The power that turns a chance into a worth: slim chances seldom come off together."""

Move = tuple[int, float, float, "SmallBoard", "SmallBoard"]
"""A square, its gain and its harm, then the board after it for the mover and for the opponent."""


@dataclass(slots=True, eq=False)
class SmallBoard:
    """A small board from one side's point of view. There is one of each, so identity compares."""

    chance: float
    """The probability that this side wins the board."""
    worth: float
    """What it counts for in a big line: from 0, when it cannot be won, to 1, when it is."""
    moves: tuple[Move, ...] = ()
    """Empty once it is closed."""
    gain: float = 0.0
    """What this side's best move here adds to its worth."""
    harm: float = 0.0
    """What that move takes from the opponent's."""
    winnable: bool = False
    """Whether one move wins it."""


WON, NOT_WON = SmallBoard(1.0, 1.0), SmallBoard(0.0, 0.0)


@cache  # A small board can look at most 3**9 ways.
def views(ours: int, theirs: int) -> tuple[SmallBoard, SmallBoard]:
    """The board with these marks, as we see it and as they do."""
    if ours < theirs:
        return views(theirs, ours)[::-1]
    if HAS_LINE[ours]:
        return WON, NOT_WON
    if HAS_LINE[theirs]:
        return NOT_WON, WON
    if ours | theirs == FULL:
        return NOT_WON, NOT_WON

    empty = [square for square in range(9) if not (ours | theirs) >> square & 1]
    after_ours = [views(ours | 1 << square, theirs) for square in empty]
    after_theirs = [views(theirs | 1 << square, ours) for square in empty]

    # Turns do not alternate on a small board: either side may be the next one sent to it.
    we_attack, they_defend = _expected(after_ours)
    they_attack, we_defend = _expected(after_theirs)
    our_chance = NEXT_MOVE_RATE * (we_attack + we_defend) / 2
    their_chance = NEXT_MOVE_RATE * (they_attack + they_defend) / 2
    return (
        _open_board(our_chance, their_chance, empty, after_ours),
        _open_board(their_chance, our_chance, empty, after_theirs),
    )


def _expected(outcomes: list[tuple[SmallBoard, SmallBoard]]) -> tuple[float, float]:
    """The mover's chance and the opponent's, after a move that leads to one of these."""
    best = max(outcomes, key=lambda after: after[0].chance - after[1].chance)
    ours, theirs = BEST_SQUARE_RATE * best[0].chance, BEST_SQUARE_RATE * best[1].chance
    share = (1 - BEST_SQUARE_RATE) / len(outcomes)
    for our_view, their_view in outcomes:
        ours += share * our_view.chance
        theirs += share * their_view.chance
    return ours, theirs


def _open_board(
    chance: float,
    their_chance: float,
    empty: list[int],
    outcomes: list[tuple[SmallBoard, SmallBoard]],
) -> SmallBoard:
    worth, their_worth = chance**WORTH_EXPONENT, their_chance**WORTH_EXPONENT
    moves = tuple(
        (square, ours.worth - worth, their_worth - theirs.worth, ours, theirs)
        for square, (ours, theirs) in zip(empty, outcomes, strict=True)
    )
    _, gain, harm, _, _ = max(moves, key=lambda move: move[1] + move[2])
    winnable = any(ours is WON for ours, _ in outcomes)
    return SmallBoard(chance, worth, moves, gain, harm, winnable)
