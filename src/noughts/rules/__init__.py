"""What may be played and who has won, for each variant."""

from functools import lru_cache
from typing import Literal, NamedTuple

from noughts.rules.in_a_row import InARow
from noughts.rules.misere import Misere
from noughts.rules.position import EMPTY, Mark, Outcome, Position, Rules, Winner
from noughts.rules.ultimate import Ultimate
from noughts.rules.vanishing import Vanishing

Variant = Literal["classic", "misere", "vanishing", "ultimate", "gomoku", "custom"]

CLASSIC = InARow(3, 3, 3)

_FIXED: dict[Variant, Rules] = {
    "classic": CLASSIC,
    "misere": Misere(),
    "vanishing": Vanishing(),
    "ultimate": Ultimate(),
    "gomoku": InARow(15, 15, 5),
}
_custom = lru_cache(maxsize=128)(InARow)


class Board(NamedTuple):
    """Names a set of rules. Only `custom` has a size to give."""

    variant: Variant = "classic"
    rows: int | None = None
    columns: int | None = None
    line: int | None = None

    @property
    def rules(self) -> Rules:
        return _FIXED.get(self.variant) or _custom(self.rows, self.columns, self.line)


__all__ = ["CLASSIC", "EMPTY", "Board", "Mark", "Outcome", "Position", "Rules", "Variant", "Winner"]
