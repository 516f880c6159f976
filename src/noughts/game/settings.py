"""A game's settings, which its creator chooses, and the policy, which the operator sets."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from noughts.cpu.search import Level
from noughts.rules import Board, Variant

LONGEST_CLOCK = 7 * 86400
Side = Annotated[int, Meta(ge=3, le=19)]
Seconds = Annotated[int, Meta(ge=1, le=LONGEST_CLOCK)]


class Clock(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A time limit: seconds for each turn, or a total for the round plus an increment per move."""

    turn: Seconds | None = None
    total: Seconds | None = None
    increment: Annotated[int, Meta(ge=0, le=LONGEST_CLOCK)] | None = None

    def __post_init__(self) -> None:
        if (self.turn is None) == (self.total is None) or (self.turn and self.increment):
            raise ValueError("A clock takes either `turn`, or `total` and `increment`")


class BoardChoice(Struct, frozen=True):
    """The part of the settings that says which rules apply."""

    variant: Variant = "classic"
    rows: Side | None = None
    columns: Side | None = None
    line: Side | None = None

    def __post_init__(self) -> None:
        for field in ("rows", "columns", "line"):
            given = getattr(self, field) is not None
            if given != (self.variant == "custom"):
                fault = "Only a custom board takes" if given else "A custom board needs"
                raise ValueError(f"{fault} the field `{field}`")
        if self.line and self.line > max(self.rows or 0, self.columns or 0):
            raise ValueError("The board is too small for the field `line`")

    @property
    def board(self) -> Board:
        """These fields as the `Board` that the rules take."""
        return Board(self.variant, self.rows, self.columns, self.line)


class StartingPoint(Struct, frozen=True, forbid_unknown_fields=True):
    """A position of a finished round: the round's id, and how many of its moves had been played."""

    round: Annotated[str, Meta(pattern="^[0-9a-f]{24}$", max_length=24)]
    moves: Annotated[int, Meta(ge=0, le=19 * 19)]


class Settings(BoardChoice, frozen=True, forbid_unknown_fields=True):
    """A game's options, fixed when it is made.

    `rows`, `columns` and `line` are for the `custom` variant, which needs all three. `sides` says
    who is X. `cpu` gives the second seat to the server, at that level. With `correspondence`,
    nobody has to be online: not to start, to keep a round going, or for the next to begin. With
    `start`, which needs `cpu`, each round begins from that position.
    """

    # These names are on the wire and in storage.
    sides: Literal["host", "guest", "alternate", "random"] = "host"
    clock: Clock | None = None
    spectators: bool | None = None
    """None in a request means yes, except in a room. A game always has True or False."""
    cpu: Level | None = None
    correspondence: bool | UnsetType = UNSET
    """Left out of messages and of storage unless it was given."""
    start: StartingPoint | UnsetType = UNSET

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.start and not self.cpu:
            raise ValueError("Only a game against the CPU takes the field `start`")


class Policy(Struct, frozen=True):
    """How long the referee waits, in seconds."""

    grace: float
    invite_ttl: float
    idle_ttl: float
