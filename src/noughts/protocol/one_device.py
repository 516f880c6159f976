"""The requests and replies for play on one device, where the page has the moves but no rules."""

from typing import Annotated

from msgspec import Meta, Struct

from noughts.cpu.search import Level
from noughts.game.settings import BoardChoice
from noughts.protocol import views
from noughts.rules import Extras, Mark, Position, Rules, Winner
from noughts.rules.position import Reason

MOST_MOVES = 19 * 19
OLDEST_SECONDS = 10 * 365 * 86400

Moves = Annotated[list[Annotated[int, Meta(ge=0, lt=MOST_MOVES)]], Meta(max_length=MOST_MOVES)]


class PositionQuery(BoardChoice, frozen=True):
    """A board, and the moves to play on it."""

    moves: Annotated[
        str,
        Meta(
            pattern="^([0-9]{1,3}(,[0-9]{1,3})*)?$",
            max_length=4 * MOST_MOVES,
            description="The cells played, X first, with commas between.",
        ),
    ] = ""

    @property
    def cells(self) -> list[int]:
        """The moves, as numbers."""
        return [int(cell) for cell in self.moves.replace(",", " ").split()]


class PositionView(Struct, rename="camel"):
    """A position, with all that is needed to draw it. `legal` is empty once it has a `result`."""

    rows: int
    columns: int
    board: list[Mark | None]
    turn: Mark
    last_move: int | None
    legal: list[int]
    extras: Extras | None
    result: Winner | None
    reason: Reason | None
    line: tuple[int, ...] | None


class DeviceRound(BoardChoice, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A round that was played to its end on one device. The server works out its result.

    `cpu` and `you` go together, and are left out if people played both sides. `age` is the seconds
    since it ended. `nonce` is random: a round sent again with the same one is stored once.
    """

    moves: Moves
    nonce: Annotated[str, Meta(min_length=16, max_length=64)]
    cpu: Level | None = None
    you: Mark | None = None
    age: Annotated[float, Meta(ge=0, le=OLDEST_SECONDS)] = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.cpu is None) != (self.you is None):
            raise ValueError("Give both or neither of `cpu` and the field `you`")


class StoredRound(Struct):
    """The id of a round, for the `/api/rounds` routes."""

    id: str


def position_view(rules: Rules, position: Position) -> PositionView:
    outcome = position.outcome
    return PositionView(
        rows=rules.rows,
        columns=rules.columns,
        board=views.cells(position.board),
        turn=position.turn,
        last_move=position.moves[-1] if position.moves else None,
        legal=rules.legal(position),
        extras=rules.extras(position),
        result=outcome.winner if outcome else None,
        reason=outcome.reason if outcome else None,
        line=outcome.line if outcome else None,
    )
