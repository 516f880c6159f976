"""The CPU for ultimate: an alpha-beta search over each side's chances on the small boards."""

from noughts.cpu.ultimate.alpha_beta import search
from noughts.cpu.ultimate.levels import choose

__all__ = ["choose", "search"]
