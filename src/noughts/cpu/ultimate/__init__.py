"""The CPU for ultimate: an alpha-beta search over each side's chances on the small boards.

The weights and margins in this package were fitted together, by self-play.
"""

from noughts.cpu.ultimate.advice import explain
from noughts.cpu.ultimate.alpha_beta import search
from noughts.cpu.ultimate.levels import choose

__all__ = ["choose", "explain", "search"]
