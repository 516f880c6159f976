"""The CPU for so many in a row on a board of any size: gomoku and custom.

Each module builds on those before it:

    windows     the stretches of the board where a line could be made, and what each is worth
    board       a position, as the state of every window
    budget      the limits of a search
    threats     forks, the cells that stop them, and wins by continuous fours
    candidates  which moves to search
    alpha_beta  the search over those moves
    levels      how much of all this each level uses
    advice      what the coach can say of a move from the threats alone

The words are gomoku's, whatever the length of the line. A *four* is a window one mark short of
a line, and a *three* is two short. A *fork* is a move after which either of two cells would
win, so an open three is a threat to fork.
"""

from noughts.cpu.lines.advice import explain, promising
from noughts.cpu.lines.alpha_beta import search
from noughts.cpu.lines.levels import choose

__all__ = ["choose", "explain", "promising", "search"]
