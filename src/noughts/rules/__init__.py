"""What may be played and who has won, for each variant."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from noughts.rules.in_a_row import InARow
from noughts.rules.misere import Misere
from noughts.rules.position import EMPTY, Extras, Mark, Outcome, Position, Rules, Winner
from noughts.rules.ultimate import Ultimate
from noughts.rules.vanishing import Vanishing

Variant = Literal["classic", "misere", "vanishing", "ultimate", "gomoku", "custom"]

CLASSIC = InARow(3, 3, 3)

_RULES: dict[Variant, Rules] = {
    "classic": CLASSIC,
    "misere": Misere(),
    "vanishing": Vanishing(),
    "ultimate": Ultimate(),
    "gomoku": InARow(15, 15, 5),
}


@lru_cache(maxsize=128)
def rules_of(variant: Variant, rows: int | None, columns: int | None, line: int | None) -> Rules:
    """The rules of a variant. Only `custom` takes a size."""
    return InARow(rows, columns, line) if rows and columns and line else _RULES[variant]


class Board(NamedTuple):
    """A variant and, for `custom`, its size: all that is needed to name a set of rules."""

    variant: Variant = "classic"
    rows: int | None = None
    columns: int | None = None
    line: int | None = None

    @property
    def rules(self) -> Rules:
        """The rules that this names."""
        return rules_of(*self)


def replay(rules: Rules, moves: Iterable[int]) -> list[Position]:
    """The position before the first of these legal moves, and after each."""
    return list(accumulate(moves, rules.play, initial=rules.start))


__all__ = [
    "CLASSIC",
    "EMPTY",
    "Board",
    "Extras",
    "Mark",
    "Outcome",
    "Position",
    "Rules",
    "Variant",
    "Winner",
    "replay",
    "rules_of",
]
