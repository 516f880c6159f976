"""Which of the CPU's levels a player has beaten, and which to try next."""

from collections.abc import Collection
from typing import get_args

from noughts.cpu.search import LEVELS
from noughts.protocol.practice import Goal, LevelProgress, Progress
from noughts.rules import Variant

VARIANTS: list[Variant] = [variant for variant in get_args(Variant) if variant != "custom"]

UNBEATABLE = {("classic", "master"), ("misere", "master")}
"""The levels that lose to nobody, on either side."""


def progress(results: Collection[tuple[str, str, str]]) -> Progress:
    """The grid of levels, from a player's results: each a variant, a level, and "win" or "draw"."""
    levels = []
    for variant in VARIANTS:
        for level in LEVELS:
            goal: Goal = "draw" if (variant, level) in UNBEATABLE else "win"
            levels.append(LevelProgress(variant, level, goal, (variant, level, goal) in results))
    return Progress(levels, _next_to_try(levels))


def _next_to_try(levels: list[LevelProgress]) -> LevelProgress | None:
    """The easiest level left. One below a level reached in its variant is put off until last."""
    highest = {each.variant: LEVELS.index(each.level) for each in levels if each.reached}

    def order(each: LevelProgress) -> tuple[bool, int]:
        rank = LEVELS.index(each.level)
        return rank < highest.get(each.variant, 0), rank

    return min((each for each in levels if not each.reached), key=order, default=None)
